package org.residua.app.ui;

import static javafx.scene.input.KeyCode.CONTROL;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.SHIFT;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.residua.app.plot.Frame;
import org.residua.app.plot.Scatter;
import org.residua.app.ui.plotview.PlotView;
import org.residua.engine.gate.Ellipsoid;
import org.residua.engine.gate.Rectangle;
import org.residua.engine.result.Analysis;
import org.residua.engine.tree.EventSets;
import org.residua.engine.tree.Population;
import org.residua.engine.work.Progress;

/** A technician's own gates, from the first outline to the assay's template. */
class GatingByHandTest extends StaffedWindow {
  private static final String CD19 = "SSC-A against CD19 PE-Cy7";
  private static final String CD20_CD5 = "CD5 PerCP-Cy5.5 against CD20 APC-H7";
  private static final String CD81_CD43 = "CD43 APC against CD81 FITC";
  private static final String CD79B_CD20 = "CD20 APC-H7 against CD79b PE";
  private static final String CD3_CD19 = "CD19 PE-Cy7 against CD3 BV510";

  @Test
  void theEricStrategyIsBuiltSavedAppliedAndScoredAgainst() throws IOException, TimeoutException {
    screened(2);
    logIn("tess");
    open("A-1");
    rig.push(KeyCode.R);
    gate(CD19, "CD19+", 0.42, -0.02, 1.02, 0.25);
    for (String plot : List.of(CD20_CD5, CD81_CD43, CD79B_CD20, CD3_CD19)) {
      rig.choose(view(plot), " ".repeat(10) + "CD19+");
    }
    gate(CD20_CD5, "CD5+", -0.02, 0.3, 1.02, 1.02);
    gate(CD3_CD19, "CD3-", -0.02, -0.02, 0.45, 1.02);
    rig.push(KeyCode.P);
    PlotView telling = view(CD81_CD43);
    for (double[] corner :
        new double[][] {{0.1, 0.36}, {0.5, 0.36}, {0.6, 0.95}, {0.1, 0.95}, {0.1, 0.36}}) {
      rig.drag(telling, at(telling, corner[0], corner[1]));
    }
    name("CD43+ CD81 dim");
    rig.choose("Gates and templates", "Boolean gate…");
    for (String term : List.of("CD5+", "CD3-", "CD43+ CD81 dim")) {
      Node in = rig.find("In " + term);
      rig.act(((ToggleButton) in)::fire);
    }
    rig.fill("Name", "My CLL");
    pick("Counts as", 1);
    rig.click("Make gate");
    assertThat(stored().result().orElseThrow().cllCells())
        .isEqualTo(population("My CLL").cells())
        .isBetween(300, 440);

    rig.choose("Gates and templates", "Save as the assay's template…");
    rig.click("CD5+");
    rig.click("Save template");
    open("A-2");
    assertAppliedAndScored();

    rig.quit(window);
    rig.close();
    rig = new Rig(folder.resolve("another PC"));
    window = rig.open(folder.resolve("lab"));
    logIn("tess");
    open("A-2");
    assertAppliedAndScored();
    rig.choose("Gates and templates", "Count by the template's gates");
    assertThat(stored().result().orElseThrow().cllCells()).isEqualTo(population("My CLL").cells());

    rig.click("Statistics");
    rig.click("Several cases…");
    rig.answer(folder.resolve("both.csv"));
    rig.push(ENTER);
    assertThat(Files.readAllLines(folder.resolve("both.csv")))
        .filteredOn(line -> line.startsWith("My CLL,"))
        .satisfiesExactlyInAnyOrder(
            line -> assertThat(line).endsWith(" A-1,"),
            line ->
                assertThat(line)
                    .contains("," + population("My CLL").cells() + ",")
                    .endsWith(" A-2,"));
  }

  private void assertAppliedAndScored() {
    Analysis analysis = inHand().analysis();
    assertThat(analysis.edits()).isEmpty();
    assertThat(analysis.result()).isEqualTo(analysis.automatic().result());
    assertThat(((Scatter) view(CD81_CD43).plot().orElseThrow()).gates())
        .singleElement()
        .satisfies(figure -> assertThat(figure.label()).matches("CD43\\+ CD81 dim \\d.*%"));
    BitSet gated = population("My CLL").events();
    int agreed = EventSets.both(gated, analysis.cll()).cardinality();
    assertThat(agreed).isGreaterThan(250).isGreaterThan(gated.cardinality() * 9 / 10);
    rig.click("Accuracy");
    assertThat(rig.text())
        .contains("Gate My CLL", "Gated", "MCC")
        .containsPattern("(?m)^" + agreed + "$");
  }

  @Test
  void gatesOfEveryShapeAreMovedCopiedDeletedAndCounted() throws IOException {
    screened(1);
    logIn("tess");
    rig.push(ENTER);
    rig.push(SHIFT, KeyCode.E);
    gate(CD81_CD43, "Oval", 0.15, 0.35, 0.6, 0.85);
    assertThat(shapeOf("Oval")).isInstanceOf(Ellipsoid.class);
    int before = population("Oval").cells();
    assertThat(before).isGreaterThan(200);
    assertThat(rig.text()).doesNotContain("Changed by hand");

    rig.push(KeyCode.G);
    PlotView view = view(CD81_CD43);
    rig.drag(view, at(view, 0.37, 0.6), at(view, 0.5, 0.7), at(view, 0.7, 0.9));
    assertThat(population("Oval").cells()).isLessThan(before / 4);
    rig.push(CONTROL, KeyCode.Z);
    assertThat(population("Oval").cells()).isEqualTo(before);

    rig.push(KeyCode.Q);
    view = view(CD20_CD5);
    rig.drag(view, at(view, 0.65, 0.33));
    assertThat(
            Stream.of("CD20- CD5+", "CD20+ CD5+", "CD20- CD5-", "CD20+ CD5-")
                .mapToInt(name -> population(name).cells())
                .sum())
        .isEqualTo(population("B cells").cells());

    rig.push(KeyCode.L);
    rig.choose(view(CD79B_CD20), "Histogram");
    gate("Histogram of CD79b PE", "Dim", -0.02, 0.5, 0.45, 0.6);
    assertThat(((Rectangle) shapeOf("Dim")).sides()).hasSize(1);
    rig.choose(view("Histogram of CD79b PE"), "Large");
    rig.choose(view(CD19), "Remove this plot");
    rig.choose(view(CD81_CD43), "Scale and range…");
    pick("Scale", 0);
    rig.fill("To", "20000");
    rig.click("Set axis");
    assertThat(population("Oval").cells()).isEqualTo(before);

    rig.choose(row("Oval"), "Copy…");
    rig.click("Copy gate");
    assertThat(population("Oval copy").events()).isEqualTo(population("Oval").events());
    rig.choose(row("Oval copy"), "Back-gate");
    assertThat(rig.text()).contains(before + " events selected");
    rig.click("Statistics");
    rig.choose(row("Oval copy"), "Delete");
    rig.answer(folder.resolve("figures.csv"));
    rig.click("Save as CSV…");
    assertThat(Files.readString(folder.resolve("figures.csv")))
        .startsWith("population,parent,count,")
        .contains("CD19 median", "\nOval,B cells," + before + ",")
        .doesNotContain("Oval copy");

    rig.answer(folder.resolve("gates.xml"));
    rig.choose("Gates and templates", "Export gates as Gating-ML…");
    BitSet oval = population("Oval").events();
    rig.choose("Gates and templates", "Remove all drawn gates");
    rig.answer(folder.resolve("gates.xml"));
    rig.choose("Gates and templates", "Import gates…");
    rig.click("Import gates");
    assertThat(population("Oval").events()).isEqualTo(oval);
    rig.act(rig.shell::closeSheets);
    rig.push(CONTROL, KeyCode.Z);
    rig.push(CONTROL, KeyCode.Z);

    Analysis kept = lab.cases().open(stored().id(), Progress.NONE).analysis();
    assertThat(kept.gating()).isEqualTo(inHand().analysis().gating());
    assertThat(kept.layout().orElseThrow().tiles())
        .hasSize(11)
        .filteredOn(tile -> tile.size() == 2)
        .hasSize(1);
    assertThat(stored().analysis().edited()).isNull();
  }

  /** Drags from corner to corner with the tool in hand, and names the gate. */
  private void gate(String plot, String name, double left, double low, double right, double high) {
    PlotView view = view(plot);
    rig.drag(view, at(view, right, high), at(view, (left + right) / 2, low), at(view, left, low));
    name(name);
  }

  private void name(String name) {
    if (!rig.text().contains("New gate")) {
      rig.push(KeyCode.M);
    }
    rig.fill("Name", name);
    rig.push(ENTER);
  }

  private void pick(String menu, int place) {
    ComboBox<?> box = (ComboBox<?>) rig.find(menu);
    rig.act(() -> box.getSelectionModel().select(place));
  }

  private Node row(String name) {
    ListView<?> list = (ListView<?>) rig.all(ListView.class).getFirst();
    int place =
        Rig.ask(
            () ->
                list.getItems().stream()
                    .map(Object::toString)
                    .takeWhile(row -> !row.contains("name=" + name + ","))
                    .toList()
                    .size());
    rig.act(() -> list.scrollTo(place));
    return rig.find("Population " + name);
  }

  private PlotView view(String name) {
    return (PlotView) rig.find(name);
  }

  private Population population(String name) {
    return inHand().analysis().tree().populations().stream()
        .filter(each -> each.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private Object shapeOf(String name) {
    return inHand()
        .analysis()
        .gating()
        .strategy()
        .gate(population(name).id())
        .orElseThrow()
        .shape();
  }

  private static Point2D at(PlotView view, double x, double y) {
    Frame frame = view.frame().orElseThrow();
    return new Point2D(frame.across(x), frame.down(y));
  }
}
