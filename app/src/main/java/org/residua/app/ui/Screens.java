package org.residua.app.ui;

import java.util.Optional;
import java.util.function.Supplier;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.ui.admin.LabScreen;
import org.residua.app.ui.assay.AssaysScreen;
import org.residua.app.ui.compare.CompareScreen;
import org.residua.app.ui.contrast.ContrastScreen;
import org.residua.app.ui.explore.ExploreScreen;
import org.residua.app.ui.lab.CaseInHand;
import org.residua.app.ui.lab.Routes;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.methods.MethodsScreen;
import org.residua.app.ui.review.CaseScreen;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.sign.SignScreen;
import org.residua.app.ui.worklist.WorklistScreen;
import org.residua.engine.compute.Device;
import org.residua.engine.result.Analysis;

/** The screens of an open lab, and the ways between them. */
record Screens(Shell shell, Runnable otherLab) implements Routes {
  /** Fills the navigation rail, from the top. */
  void add(Workspace work) {
    shell.add(
        "Worklist",
        Feather.LIST,
        "technician.md#bring-files-in",
        WorklistScreen.class,
        () -> new WorklistScreen(work));
    shell.add(
        "Case",
        Feather.GRID,
        "technician.md#check-a-case",
        CaseScreen.class,
        () -> new CaseScreen(work));
    shell.add(
        "Sign", Feather.EDIT_3, "reviewer.md#sign", SignScreen.class, () -> new SignScreen(work));
    shell.add(
        "Compare",
        Feather.COLUMNS,
        "reviewer.md#compare",
        CompareScreen.class,
        () -> new CompareScreen(work, this::contrast));
    shell.add(
        "Contrast",
        Feather.LAYERS,
        "reviewer.md#contrast",
        ContrastScreen.class,
        () -> contrastScreen(work));
    Supplier<Optional<Analysis>> open = () -> work.desk().openCase().map(CaseInHand::analysis);
    Supplier<Device> device = work.lab()::device;
    shell.add(
        "Explore",
        Feather.COMPASS,
        "reviewer.md#explore-and-methods",
        ExploreScreen.class,
        () -> new ExploreScreen(shell, open, device));
    shell.add(
        "Methods",
        Feather.BAR_CHART_2,
        "reviewer.md#explore-and-methods",
        MethodsScreen.class,
        () -> new MethodsScreen(shell, open, device));
    shell.add(
        "Assays", Feather.SLIDERS, "assay.md", AssaysScreen.class, () -> new AssaysScreen(work));
    shell.add(
        "Lab",
        Feather.SETTINGS,
        "records.md#the-lab-screen",
        LabScreen.class,
        () -> new LabScreen(work));
  }

  @Override
  public void worklist() {
    shell.show(WorklistScreen.class);
  }

  @Override
  public boolean atWorklist() {
    return shell.showing(WorklistScreen.class);
  }

  @Override
  public void review() {
    shell.show(CaseScreen.class);
  }

  @Override
  public void sign() {
    shell.show(SignScreen.class);
  }

  @Override
  public void compare() {
    shell.show(CompareScreen.class);
  }

  @Override
  public void newAssay() {
    shell.show(AssaysScreen.class).setUp();
  }

  @Override
  public void switchLab() {
    otherLab.run();
  }

  private ContrastScreen contrastScreen(Workspace work) {
    ContrastScreen screen = new ContrastScreen(shell, work.desk()::openCase);
    work.desk().whileShowing(screen.view(), screen::shown);
    return screen;
  }

  private void contrast(
      String targetTitle, Analysis target, String backgroundTitle, Analysis background) {
    shell.show(ContrastScreen.class).contrast(targetTitle, target, backgroundTitle, background);
  }
}
