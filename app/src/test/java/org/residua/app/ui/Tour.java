package org.residua.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.residua.app.plot.Box;
import org.residua.app.records.staff.Role;
import org.residua.app.ui.plotview.PlotView;
import org.residua.app.workflow.demo.DemoLab;

/** Visits every screen of the demo lab, empty, busy and in error, and hands each to a camera. */
final class Tour {
  /** Looks at the window as it is now. */
  @FunctionalInterface
  interface Camera {
    void shoot(String name) throws IOException;
  }

  private final Rig rig;
  private final Path folder;
  private final Camera camera;
  private final MainWindow window;

  /** The demo lab is made in the folder's "demo" unless it is there. */
  Tour(Rig rig, Path folder, Camera camera) {
    this.rig = rig;
    this.folder = folder;
    this.camera = camera;
    window = rig.open(folder.resolve("lab"));
  }

  void firstRun() throws IOException {
    camera.shoot("welcome");
    rig.click("Case");
    camera.shoot("case-empty");
    rig.click("Compare");
    camera.shoot("compare-empty");
    rig.click("Assays");
    rig.click("New assay");
    rig.answer(tube("control-1", 0, 1), tube("control-2", 0, 2));
    rig.click("Add files…");
    rig.answer(tube("cll-1", 12_000, 3), tube("cll-2", 4_000, 4));
    rig.click("Add files…");
    camera.shoot("assay-training");
    rig.press("Confirm and train");
    rig.await(
        () -> rig.shell.tasks().listed().stream().allMatch(job -> job.fraction().getValue() > 0.4));
    camera.shoot("assay-learning");
    rig.settle();
    camera.shoot("assay-draft");
    rig.click("Compare and approve…");
    camera.shoot("assay-approve");
    rig.click("Approve");
    rig.answer(tube("patient", 120, 5));
    rig.push(KeyCode.CONTROL, KeyCode.O);
    rig.click("Accuracy");
    camera.shoot("case-labels");
    rig.click("Sign");
    camera.shoot("sign-blocked");
    rig.click("Edit patient and sample…");
    dialog("identity");
    rig.click("Set up accounts…");
    rig.click("Add account");
    dialog("accounts-error");
    rig.click("Case");
    rig.click("Plots");
    for (String item :
        List.of(
            "Change the category…",
            "Screen again…",
            "Channel map…",
            "File details…",
            "Export as FCS…",
            "History…",
            "Void…")) {
      rig.choose("More actions", item);
      dialog("sheet-" + item.toLowerCase(Locale.ROOT).replace("…", "").replace(' ', '-'));
    }
    rig.click("Assays");
    rig.click("Validate…");
    rig.answer(Files.writeString(folder.resolve("known.csv"), "file,labels\npatient.fcs,label\n"));
    rig.click("Read a sheet…");
    rig.click("Screen the samples");
    dialog("assay-validation");
    rig.click("Quality control");
    camera.shoot("control-runs-empty");
  }

  /** Contrast, Explore and Methods, on the files of {@link #firstRun}. */
  void studies() throws IOException {
    rig.click("Explore");
    camera.shoot("explore-empty");
    rig.click("The open case");
    rig.press("Train");
    rig.await(
        () -> rig.shell.tasks().listed().stream().allMatch(job -> job.fraction().getValue() > 0.4));
    camera.shoot("explore-busy");
    rig.robot.push(KeyCode.CONTROL, KeyCode.J);
    camera.shoot("tasks");
    rig.push(KeyCode.ESCAPE);
    camera.shoot("explore");
    rig.click("Methods");
    camera.shoot("methods-empty");
    rig.drop("Run", folder.resolve("cll-2.fcs"));
    rig.click("Expert settings");
    rig.fill("Most steps", "many");
    rig.click("Run");
    camera.shoot("methods-error");
    rig.fill("Most steps", "200");
    List.of("Beta-VAE", "VAE + SVM", "X-shift", "flowMeans", "Rclusterpp").forEach(rig::click);
    rig.click("Run");
    for (String part : List.of("Curves", "Confusion matrices", "Cell maps")) {
      rig.click(part);
      camera.shoot("methods-" + part.toLowerCase(Locale.ROOT).replace(' ', '-'));
    }
    rig.click("Contrast");
    rig.drop("Sets", Files.writeString(folder.resolve("torn.fcs"), "FCS3.1    "));
    camera.shoot("contrast-error");
    rig.click("Dismiss");
  }

  void demoTechnician() throws IOException {
    rig.act(window::switchLab);
    Path bad = Files.writeString(folder.resolve("tube-7.fcs"), "FCS3.1    ");
    rig.answer(bad);
    rig.click("Open files…");
    camera.shoot("worklist");
    rig.click("Dismiss");
    open("Elm, Esther");
    camera.shoot("case-review");
    open("Birch, Bruno");
    camera.shoot("case");
    PlotView view = rig.all(PlotView.class).get(6);
    Box area = Rig.ask(view::frame).orElseThrow().area();
    rig.drag(
        view,
        at(area, 0.24, 0.3),
        at(area, 0.4, 0.22),
        at(area, 0.5, 0.34),
        at(area, 0.5, 0.55),
        at(area, 0.28, 0.58));
    camera.shoot("case-selection");
    rig.push(KeyCode.ESCAPE);
    rig.push(KeyCode.G);
    camera.shoot("case-gates");
    rig.choose(rig.all(PlotView.class).get(2), "Enlarge");
    dialog("case-enlarged");
    for (String pane :
        List.of("Any pair", "Histograms", "Cell map", "Contrast", "Compensation", "Accuracy")) {
      rig.push(KeyCode.V);
      camera.shoot("case-" + pane.toLowerCase(Locale.ROOT).replace(' ', '-'));
    }
    rig.click("Plots");
    rig.choose("Gates and templates", "Use a template…");
    rig.click("Use template");
    rig.click("Statistics");
    camera.shoot("case-gating");
    rig.click("Statistics");
    rig.push(KeyCode.CONTROL, KeyCode.Z);
    rig.push(KeyCode.F1);
    camera.shoot("help");
    rig.fill("Search the manual", "near miss");
    rig.push(KeyCode.ENTER);
    dialog("help-search");
    rig.push(KeyCode.SHIFT, KeyCode.F1);
    dialog("shortcuts");
    rig.click("Submit");
  }

  void demoReviewer() throws IOException {
    rig.push(KeyCode.CONTROL, KeyCode.L);
    camera.shoot("locked");
    rig.fill("Login", Role.REVIEWER.toString());
    rig.fill("Password", DemoLab.PASSWORD);
    rig.click("Log in");
    open("Birch, Bruno");
    rig.click("Compare");
    for (String pane : List.of("Markers", "Cell map", "Trend", "Cohort")) {
      rig.click(pane);
      camera.shoot("compare-" + pane.toLowerCase(Locale.ROOT).replace(' ', '-'));
    }
    rig.click("Contrast a pair…");
    camera.shoot("compare-pair");
    rig.push(KeyCode.ENTER);
    assertThat(rig.text()).contains("Leading markers");
    camera.shoot("contrast");
    PlotView space = rig.all(PlotView.class).getFirst();
    Box area = Rig.ask(space::frame).orElseThrow().area();
    rig.drag(
        space, at(area, 0.55, 0.1), at(area, 0.98, 0.1), at(area, 0.98, 0.8), at(area, 0.55, 0.8));
    camera.shoot("contrast-selection");
    rig.click("Sign");
    camera.shoot("sign");
    rig.click("Assays");
    camera.shoot("assays");
    rig.click("Quality control");
    camera.shoot("control-runs");
    rig.click("Lab");
    for (String pane : List.of("Users", "Settings", "Audit trail")) {
      rig.click(pane);
      camera.shoot("lab-" + pane.toLowerCase(Locale.ROOT).replace(' ', '-'));
    }
    rig.quit(window);
  }

  private void dialog(String name) throws IOException {
    camera.shoot(name);
    rig.push(KeyCode.ESCAPE);
  }

  private void open(String patient) {
    rig.click("Worklist");
    rig.click(patient);
    rig.push(KeyCode.ENTER);
  }

  private static Point2D at(Box area, double across, double down) {
    return new Point2D(area.left() + across * area.width(), area.top() + down * area.height());
  }

  private Path tube(String name, int cllCells, int seed) {
    return WindowTubes.labelled(folder.resolve(name + ".fcs"), 40_000, cllCells, seed);
  }
}
