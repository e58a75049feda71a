package org.residua.app.ui.shell;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import org.kordamp.ikonli.Ikon;
import org.residua.app.manual.Topic;
import org.residua.app.output.Output;
import org.residua.app.plot.Palette;
import org.residua.app.report.Product;
import org.residua.app.ui.widget.Controls;

/** What a screen is given: background tasks, dialogs, notices, the theme and the way to others. */
public final class Shell {
  private final Notices notices = new Notices();
  private final Tasks tasks;
  private final FilePicker picker;
  private final Memory memory;
  private final StackPane sheets = new StackPane();
  private final ObjectProperty<Palette> palette = new SimpleObjectProperty<>();
  private final StringProperty statement = new SimpleStringProperty(Product.RESEARCH_USE);
  private final ObservableList<Destination<?>> destinations = FXCollections.observableArrayList();
  private final HBox status = Controls.row();
  private final Map<Class<?>, Screen> screens = new HashMap<>();
  private final ReadOnlyObjectWrapper<Optional<Screen>> current =
      new ReadOnlyObjectWrapper<>(Optional.empty());

  /** Runs all background work on the given threads. */
  public Shell(Executor threads, FilePicker picker, Memory memory) {
    this.tasks = new Tasks(threads, notices);
    this.picker = picker;
    this.memory = memory;
    palette.set(memory.get("theme", "").equals("dark") ? Palette.DARK : Palette.LIGHT);
    palette.subscribe(now -> memory.put("theme", now == Palette.DARK ? "dark" : "light"));
  }

  public Tasks tasks() {
    return tasks;
  }

  public Notices notices() {
    return notices;
  }

  public FilePicker picker() {
    return picker;
  }

  public Memory memory() {
    return memory;
  }

  /** Light or dark, for the whole window. */
  public ObjectProperty<Palette> palette() {
    return palette;
  }

  /** The statement of use in the status bar. */
  public StringProperty statement() {
    return statement;
  }

  /** A dialog, to be given its buttons and then shown. */
  public Sheet sheet(String title, Node... content) {
    return new Sheet(this, title, content);
  }

  /** Whether a sheet hides the window until someone logs in. */
  public boolean locked() {
    return sheets.getChildren().stream()
        .anyMatch(veil -> veil.getStyleClass().contains(Sheet.LOCKING));
  }

  /** Dismisses every open dialog and menu, with whatever was typed into it. */
  public void closeSheets() {
    List.copyOf(Window.getWindows()).stream()
        .filter(PopupWindow.class::isInstance)
        .forEach(Window::hide);
    List.copyOf(sheets.getChildren())
        .reversed()
        .forEach(veil -> ((Sheet) veil.getUserData()).close());
  }

  /** Asks where to save a file, has it written in the background, and confirms. */
  public void save(String title, String name, Work<byte[]> content) {
    picker
        .save(title, name)
        .ifPresent(
            file ->
                tasks.quick(
                    "Saving " + file.getFileName(),
                    progress -> {
                      Output.write(file, content.run(progress));
                      return file;
                    },
                    _ -> notices.done("Saved " + file.getFileName())));
  }

  /** Adds a screen to the end of the navigation rail, with the link to its help within docs. */
  public <T extends Screen> void add(
      String title, Ikon icon, String help, Class<T> type, Supplier<T> factory) {
    destinations.add(new Destination<>(title, icon, Topic.of("docs/" + help), type, factory));
  }

  /** Forgets every screen, as when another lab is opened. */
  public void clear() {
    current.set(Optional.empty());
    destinations.clear();
    screens.clear();
    status.getChildren().clear();
  }

  /** Shows something that has no place in the rail, such as the progress of opening a lab. */
  public void cover(Node view) {
    current.set(Optional.of(() -> view));
  }

  /** The right end of the status bar. */
  public HBox status() {
    return status;
  }

  /** Brings a screen to the front. */
  public <T extends Screen> T show(Class<T> type) {
    T screen = screen(type);
    current.set(Optional.of(screen));
    screen.shown();
    return screen;
  }

  /** Whether this screen is in front, with no dialog over it. */
  public boolean showing(Class<? extends Screen> type) {
    return sheets.getChildren().isEmpty() && current.get().filter(type::isInstance).isPresent();
  }

  private <T extends Screen> T screen(Class<T> type) {
    if (!screens.containsKey(type)) {
      Destination<?> destination =
          destinations.stream().filter(each -> each.type() == type).findFirst().orElseThrow();
      screens.put(type, destination.factory().get());
    }
    return type.cast(Objects.requireNonNull(screens.get(type)));
  }

  public ReadOnlyObjectProperty<Optional<Screen>> current() {
    return current.getReadOnlyProperty();
  }

  public ObservableList<Destination<?>> destinations() {
    return destinations;
  }

  StackPane sheets() {
    return sheets;
  }
}
