package org.residua.engine.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.Condition;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.Tube;
import org.residua.fcs.EventFiles;
import org.residua.fcs.EventTable;
import org.residua.fcs.Shared;

/** A lab's endless supply of fresh donors, from this project's simulator or the shared one. */
public interface SimulatedLab {

  /** What a tube is to hold. A clone of no cells is none. */
  record Order(Condition condition, int cllCells, int variant, long seed) {
    public static Order clear(Condition condition, long seed) {
      return new Order(condition, 0, 0, seed);
    }
  }

  /** Variant 0 is typical CLL, and 1 to 3 have bright CD20, dim CD5 and dim CD43. */
  List<EventTable> tubes(List<Order> orders, int events);

  static SimulatedLab own(Cocktail cocktail) {
    return (orders, events) ->
        orders.stream()
            .map(
                order -> {
                  Tube tube = Tube.of(cocktail).withEvents(events).withCondition(order.condition());
                  PlantedClone clone =
                      PlantedClone.of(order.seed())
                          .withVariant(PlantedClone.Variant.values()[order.variant()])
                          .withCells(order.cllCells());
                  return (order.cllCells() == 0 ? tube : tube.withClone(clone))
                      .simulate(order.seed())
                      .table();
                })
            .toList();
  }

  /** Needs Python with NumPy. Its clones' sizes vary by chance about the order's. */
  static SimulatedLab shared(String panel, int cytometer, Path scratch) {
    String script =
        """
        import sys, pathlib, numpy as np
        sys.dont_write_bytecode = True
        home, out, name, cytometer, events, *orders = sys.argv[1:]
        sys.path.insert(0, home)
        import cohort
        spill = next(cohort.cohort(name, int(cytometer), 100))[1]
        for i, order in enumerate(orders):
            setting, cells, variant, seed = order.split(",")
            table = cohort.sample(np.random.default_rng(int(seed)), cohort.PANELS[name], spill, int(events),
                                  int(cells) / (.9 * int(events)), setting, list(cohort.CLONES)[int(variant)])[0]
            cohort.write_fcs(pathlib.Path(out, f"{i}.fcs"), table, cohort.PANELS[name], spill)
        """;
    return (orders, events) -> {
      List<String> call =
          new ArrayList<>(
              List.of(
                  "python3",
                  "-c",
                  script,
                  Shared.path("simulator").toString(),
                  scratch.toString(),
                  panel,
                  "" + cytometer,
                  "" + events));
      for (Order order : orders) {
        String setting =
            order.condition() == Condition.ANTI_CD20
                ? "anti-CD20"
                : order.condition().name().toLowerCase(Locale.ROOT);
        call.add(setting + "," + order.cllCells() + "," + order.variant() + "," + order.seed());
      }
      try {
        assertThat(new ProcessBuilder(call).inheritIO().start().onExit().join().exitValue())
            .isZero();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      return IntStream.range(0, orders.size())
          .mapToObj(i -> EventFiles.read(scratch.resolve(i + ".fcs")))
          .toList();
    };
  }
}
