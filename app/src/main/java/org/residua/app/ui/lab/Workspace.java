package org.residua.app.ui.lab;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.staff.LabSettings;
import org.residua.app.records.staff.Session;
import org.residua.app.report.Letterhead;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.shell.Shell;
import org.residua.app.workflow.lab.Lab;

/** An open lab and the person at work in it. Everything here is called on the FX thread. */
public final class Workspace implements AutoCloseable {
  private final Shell shell;
  private final Lab lab;
  private final Routes routes;
  private final Desk desk;
  private final Intake intake;
  private final Latest watcher;
  private final ObjectProperty<Session> session;
  private final ObjectProperty<LabSettings> settings;
  private final LongProperty changes = new SimpleLongProperty(-1);
  private final List<Runnable> ticking = new ArrayList<>();
  private final Timeline clock =
      new Timeline(
          new KeyFrame(javafx.util.Duration.seconds(1), _ -> ticking.forEach(Runnable::run)));

  /** What any PC last did to the lab, and the settings since. */
  private record Pulse(long change, LabSettings settings) {}

  public Workspace(Shell shell, Lab lab, Session first, LabSettings initial, Routes routes) {
    this.shell = shell;
    this.lab = lab;
    this.routes = routes;
    session = new SimpleObjectProperty<>(first);
    settings = new SimpleObjectProperty<>(initial);
    watcher = shell.tasks().latest("Reaching the lab's records");
    desk = new Desk(this);
    intake = new Intake(this);
    settings.subscribe(now -> shell.statement().set(Letterhead.statementOf(now)));
    changes.subscribe((_, _) -> desk.check());
    everySecond(this::refresh);
    clock.setCycleCount(Animation.INDEFINITE);
    clock.play();
    // Else the first tick would take all that the lab holds for news, and rebuild the screen.
    refresh();
  }

  public Shell shell() {
    return shell;
  }

  /** For background work alone. */
  public Lab lab() {
    return lab;
  }

  public Routes routes() {
    return routes;
  }

  /** Holds the open case. */
  public Desk desk() {
    return desk;
  }

  /** Opens a case on the Case screen. */
  public void review(CaseRecord record) {
    desk.open(record);
    routes.review();
  }

  public Intake intake() {
    return intake;
  }

  public Session session() {
    return session.get();
  }

  public ObservableValue<Session> sessionProperty() {
    return session;
  }

  /** Hands the window to whoever has just logged in. */
  public void continueAs(Session next) {
    session.set(next);
    refresh();
  }

  public LabSettings settings() {
    return settings.get();
  }

  public ObservableValue<LabSettings> settingsProperty() {
    return settings;
  }

  /** Looks at once for changes to the lab, which is otherwise done every second. */
  public void refresh() {
    long seen = changes.get();
    LabSettings known = settings.get();
    watcher.poll(
        _ -> {
          long change = lab.index().lastChange();
          return new Pulse(change, change == seen ? known : lab.settings());
        },
        pulse -> {
          if (pulse.change() != changes.get()) {
            if (!pulse.settings().equals(settings.get())) {
              settings.set(pulse.settings());
            }
            changes.set(pulse.change());
          }
        });
  }

  /** Reloads a screen whenever the lab changes, on any PC, while that screen is in front. */
  public void whileShowing(Node view, Runnable reload) {
    changes.subscribe(
        (_, _) -> {
          if (view.getScene() != null) {
            reload.run();
          }
        });
  }

  public void everySecond(Runnable action) {
    ticking.add(action);
  }

  /** Changes the lab in the background, in the name of the present user. */
  public <T> void change(String title, Function<Session, T> change, Consumer<T> done) {
    Session author = session();
    shell.tasks().quick(title, _ -> change.apply(author), done.andThen(_ -> refresh()));
  }

  /** Asks where to save, and has the writer put the file there in the background. */
  public void export(String title, String name, BiConsumer<Session, Path> writer) {
    shell
        .picker()
        .save(title, name)
        .ifPresent(
            file ->
                change(
                    "Saving " + file.getFileName(),
                    author -> {
                      writer.accept(author, file);
                      return "Saved " + file.getFileName();
                    },
                    shell.notices()::done));
  }

  /** Stops watching the lab. Whoever opened the lab closes it. */
  @Override
  public void close() {
    clock.stop();
    watcher.discard();
    desk.clear();
  }
}
