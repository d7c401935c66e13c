import java.util.Scanner;

class Main {
  public static void main(String[] words) {
    Scanner in = new Scanner(System.in);
    int count = in.nextInt();
    int[] best = new int[in.nextInt() + 1];
    while (count-- > 0) {
      int time = in.nextInt();
      int score = in.nextInt();
      for (int hours = best.length - 1; hours >= time; hours--) {
        best[hours] = Math.max(best[hours], best[hours - time] + score);
      }
    }
    System.out.println(best[best.length - 1]);
  }
}
