import java.util.*;

class Spot {
  int row, column;
  char kind;
}

public class Main {
  static List<Spot> spots = new ArrayList<>();
  static int fresh, best = -1;

  static void visit(Spot here, int used, int health, int moves) {
    for (int i = 0; i < spots.size(); i++) {
      Spot next = spots.get(i);
      if ((used >> i & 1) != 0 || next.kind == 'S') continue;
      int distance = Math.abs(next.row - here.row) + Math.abs(next.column - here.column);
      int left = health - Math.max(0, distance - (here.kind == 'U' ? fresh : 1));
      if (left <= 0 || (best >= 0 && moves + distance >= best)) continue;
      if (next.kind == 'E') best = moves + distance;
      else visit(next, used | 1 << i, left, moves + distance);
    }
  }

  public static void main(String[] words) {
    Scanner in = new Scanner(System.in);
    int size = in.nextInt(), health = in.nextInt();
    fresh = in.nextInt();
    for (int row = 0; row < size; row++) {
      String cells = in.next();
      for (int column = 0; column < size; column++) {
        if (cells.charAt(column) == '.') continue;
        Spot spot = new Spot();
        spot.row = row;
        spot.column = column;
        spot.kind = cells.charAt(column);
        spots.add(spot);
      }
    }
    for (Spot spot : spots) if (spot.kind == 'S') visit(spot, 0, health, 0);
    System.out.println(best);
  }
}
