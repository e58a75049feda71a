package org.residua.app.ui;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.residua.app.records.staff.LabSettings;
import org.residua.app.records.staff.Role;
import org.residua.app.records.staff.Session;
import org.residua.app.report.Letterhead;
import org.residua.app.report.Product;
import org.residua.app.ui.account.AccountMenu;
import org.residua.app.ui.account.Login;
import org.residua.app.ui.lab.CaseInHand;
import org.residua.app.ui.lab.Intake;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.Advice;
import org.residua.app.ui.shell.Chrome;
import org.residua.app.ui.shell.Job;
import org.residua.app.ui.shell.Look;
import org.residua.app.ui.shell.Placement;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.shell.Shortcut;
import org.residua.app.ui.shell.Waiting;
import org.residua.app.ui.shell.Work;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Pages;
import org.residua.app.workflow.demo.DemoLab;
import org.residua.app.workflow.lab.Lab;
import org.residua.engine.work.Progress;

/** Opens a lab, asks who is there, and fills the window with that lab's screens. */
public final class MainWindow {
  private static final String DEMO_HINT =
      "The demo's logins are technician, reviewer and administrator. The password is "
          + DemoLab.PASSWORD
          + ".";

  private final Shell shell;
  private final Stage stage;
  private final Screens screens;
  private final Supplier<Path> ownLab;
  private final Function<Progress, Lab> demoLab;
  private boolean demo;
  private Optional<Lab> lab = Optional.empty();
  private Optional<Workspace> workspace = Optional.empty();
  private Runnable lock = () -> {};

  /** A lab just opened, and the session to start with if nobody has to log in. */
  private record Opened(Lab lab, LabSettings settings, Optional<Session> session) {}

  /** The suppliers are called in the background. */
  public MainWindow(
      Shell shell, Stage stage, Supplier<Path> ownLab, Function<Progress, Lab> demoLab) {
    this.shell = shell;
    this.stage = stage;
    screens = new Screens(shell, this::switchLab);
    this.ownLab = ownLab;
    this.demoLab = demoLab;
    List<Shortcut> keys =
        List.of(
            Shortcut.of("Shortcut+O", "Open files", () -> intake(Intake::chooseFiles)),
            Shortcut.of("Shortcut+Shift+O", "Import a folder", () -> intake(Intake::chooseFolder)),
            Shortcut.of("Shortcut+L", "Lock, or switch user", () -> lock.run()).evenInDialogs());
    Scene scene = new Chrome(shell, keys, files -> intake(door -> door.take(files))).scene();
    scene.addEventFilter(InputEvent.ANY, this::noticeUser);
    stage.setScene(scene);
    stage.getIcons().addAll(Look.icon(32), Look.icon(256));
  }

  /** Opens the user's lab or the demo lab, and then imports any files. */
  public void open(boolean wantDemo, List<Path> files) {
    demo = wantDemo;
    stage.setTitle(Product.NAME + (demo ? " – demo lab, simulated data" : ""));
    Job job =
        shell
            .tasks()
            .run(
                demo ? "Preparing the demo lab" : "Opening the lab",
                this::connect,
                opened -> greet(opened, files));
    Button other = Controls.button(demo ? "Open my own lab" : "Open the demo lab", this::switchLab);
    shell.cover(Waiting.on(job, () -> open(wantDemo, files), other));
  }

  /** The lab's workspace, once someone is at work in it. */
  public Optional<Workspace> workspace() {
    return workspace;
  }

  /** Closes the window once every save has ended, after asking if long work would be stopped. */
  public void quit(Runnable closed) {
    confirmLeaving(
        "Quit",
        () -> {
          Placement.remember(stage, shell.memory());
          stage.hide();
          leave(closed);
        });
  }

  /** Leaves this lab for the demo lab, or the demo lab for the user's own. */
  public void switchLab() {
    confirmLeaving("Leave", () -> leave(() -> open(!demo, List.of())));
  }

  private Opened connect(Progress progress) {
    Lab opened = demo ? demoLab.apply(progress) : Lab.open(ownLab.get());

    Optional<Session> session =
        demo
            ? Optional.of(DemoLab.logIn(opened, Role.TECHNICIAN))
            : opened.accounts().withoutLogin();
    return new Opened(opened, opened.settings(), session);
  }

  private void greet(Opened opened, List<Path> files) {
    lab = Optional.of(opened.lab());
    shell.statement().set(Letterhead.statementOf(opened.settings()));
    Consumer<Session> start =
        session ->
            start(new Workspace(shell, opened.lab(), session, opened.settings(), screens), files);
    shell.cover(new Region());
    opened
        .session()
        .ifPresentOrElse(
            start, () -> Login.ask(shell, opened.lab().accounts(), "Log in", "", "", start));
  }

  private void start(Workspace work, List<Path> files) {
    workspace = Optional.of(work);
    screens.add(work);
    Label device = Controls.label("");
    device.setGraphic(new FontIcon(Feather.CPU));
    AccountMenu account = new AccountMenu(work, demo ? DEMO_HINT : "");
    lock = account::lock;
    Button other = Controls.button(demo ? "Leave the demo lab" : "Try the demo", this::switchLab);
    shell.status().getChildren().setAll(device, Controls.styled(other, Styles.FLAT), account);
    screens.worklist();
    shell
        .tasks()
        .latest("Finding a device")
        .submit(
            _ -> Map.entry(work.lab().device().name(), work.lab().device().reason()),
            found -> {
              device.setText(found.getKey().equals("cuda") ? "GPU" : "CPU");
              Controls.named(device, found.getValue());
            });
    shell
        .tasks()
        .quick(
            "Sending the waiting messages",
            _ -> work.lab().exports().deliver(),
            why ->
                why.ifPresent(
                    words ->
                        shell.notices().warn("HL7 messages are waiting", Advice.sentence(words))));
    work.intake().screenWaiting();
    work.intake().take(files);
  }

  private void noticeUser(InputEvent input) {
    if (input.getEventType().equals(KeyEvent.KEY_PRESSED)
        || input.getEventType().equals(MouseEvent.MOUSE_PRESSED)
        || input instanceof ScrollEvent) {
      workspace.ifPresent(work -> work.session().touch());
    }
  }

  private void intake(Consumer<Intake> action) {
    workspace.map(Workspace::intake).ifPresent(action);
  }

  /** Waits for the saves first: if one fails, the window stays to say so. */
  private void confirmLeaving(String verb, Runnable leave) {
    Optional<CaseInHand> open = workspace.flatMap(work -> work.desk().openCase());
    shell
        .tasks()
        .quick(
            "Finishing the saves",
            _ -> open.filter(CaseInHand::unsaved).isEmpty(),
            saved -> {
              if (saved) {
                confirmStopping(verb, leave);
              }
            });
  }

  private void confirmStopping(String verb, Runnable leave) {
    List<Job> running = shell.tasks().listed();
    if (running.isEmpty() || workspace.isEmpty() || shell.locked()) {
      leave.run();
    } else {
      String words =
          running.getFirst().title()
              + " is still running. Imported files and corrections are saved, and queued cases are"
              + " screened next time. Any other work would have to start again.";
      shell
          .sheet(verb + " now?", Controls.paragraph(words, "muted"))
          .action("Stop and " + verb.toLowerCase(Locale.ROOT), leave)
          .show();
    }
  }

  /** Stops long work, lets the saves finish, and only then closes the lab. */
  private void leave(Runnable then) {
    workspace.ifPresent(Workspace::close);
    shell.status().getChildren().clear();
    shell.cover(Pages.empty(Feather.LOADER, "Closing the lab", ""));
    shell
        .tasks()
        .drain(
            () -> {
              workspace.ifPresent(Workspace::close);
              workspace = Optional.empty();
              lock = () -> {};
              shell.closeSheets();
              shell.clear();
              Optional<Lab> left = lab;
              lab = Optional.empty();
              Work<Boolean> close =
                  _ -> {
                    left.ifPresent(Lab::close);
                    return true;
                  };
              shell.tasks().quick("Closing the lab", close, _ -> {}).active().subscribe(then);
            });
  }
}
