package org.residua.app.records;

import java.nio.file.Path;
import org.residua.app.records.ledger.CaseRecord;

/**
 * Files, screens and signs made-up cases until it is killed, and prints each acknowledged step. It
 * does nothing but write, so nearly every kill lands inside a change.
 */
public final class StoreClerk {
  private StoreClerk() {}

  public static void main(String[] args) {
    try (Store store = Store.open(Path.of(args[0], "lab"))) {
      MadeUpCases bench = new MadeUpCases(store);
      int first = 1000 * Integer.parseInt(args[1]);
      for (int number = first; ; number++) {
        // The first round loads the classes.
        String begin = number == first ? "before " : "begin ";
        System.out.println(begin + "import");
        CaseRecord now =
            bench
                .file("tube " + number, "ERIC", MadeUpCases.who("P" + number, "", "A" + number))
                .into();
        System.out.println("imported " + now.id() + "\n" + begin + "analysis");
        now = bench.screen(now, 100);
        System.out.println("analysed " + now.id());
        now = store.cases().submit(bench.staff().technician(), now);
        System.out.println(begin + "signing");
        System.out.println(
            "signed " + now.id() + " " + bench.sign(bench.staff().reviewer(), now, "").pdfHash());
      }
    }
  }
}
