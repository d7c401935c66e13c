package boj.gold;

import java.util.*;

// The public class Decoy { is only in this comment, and the file has neither name.
public class Hero {
  static int[][] villages;

  static int best(int next, int health, int carried) {
    if (next == villages.length || carried + villages[next][0] > health) return 0;
    int damage = carried + villages[next][0];
    return Math.max(
        best(next + 1, health, carried), villages[next][1] + best(next + 1, health - damage, damage));
  }

  public static void main(String[] words) {
    Scanner in = new Scanner(System.in);
    villages = new int[in.nextInt()][2];
    int health = in.nextInt();
    for (int[] village : villages) village[0] = in.nextInt();
    for (int[] village : villages) village[1] = in.nextInt();
    Arrays.sort(villages, Comparator.comparingInt(village -> village[0]));
    System.out.println(best(0, health, 0));
  }
}
