package org.residua.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.javafx.scene.input.DragboardHelper;
import com.sun.javafx.tk.Toolkit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.DataFormat;
import javafx.scene.input.DragEvent;
import javafx.scene.input.Dragboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TransferMode;
import javafx.stage.Stage;
import javafx.stage.Window;
import javax.imageio.ImageIO;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.plot.Raster;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.Chrome;
import org.residua.app.ui.shell.Memory;
import org.residua.app.ui.shell.Screen;
import org.residua.app.ui.shell.Shell;
import org.residua.app.workflow.demo.DemoLab;
import org.residua.app.workflow.lab.Lab;
import org.residua.engine.work.Progress;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.robot.Motion;
import org.testfx.util.WaitForAsyncUtils;

/** Drives a real window as a user would, and answers its file dialogs. */
public final class Rig implements AutoCloseable {
  static {
    System.setProperty("testfx.robot", "glass");
    System.setProperty("testfx.robot.write_sleep", "0");
  }

  public final FxRobot robot = new FxRobot();
  public final Shell shell;
  public final Stage stage;
  private final Answers answers = new Answers();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private Runnable lookAtLab = () -> {};
  private final SceneReader reader;

  /** A window that is still empty, and keeps its memory in the folder. */
  public Rig(Path folder) throws TimeoutException {
    FxToolkit.registerPrimaryStage();
    Platform.setImplicitExit(false);
    stage = ask(Stage::new);
    reader = new SceneReader(stage);
    Memory memory = Memory.load(folder.resolve("window.properties"));
    shell = ask(() -> new Shell(threads, answers, memory));
  }

  /** Shows one screen inside the window's frame. */
  public <T extends Screen> T show(Class<T> type, Function<Shell, T> screen) {
    act(
        () ->
            shell.add(
                type.getSimpleName(),
                Feather.GRID,
                "technician.md",
                type,
                () -> screen.apply(shell)));
    act(() -> stage.setScene(new Chrome(shell, List.of(), _ -> {}).scene()));
    T shown = ask(() -> shell.show(type));
    resize(1366, 768);
    act(reader::keepNews);
    return shown;
  }

  /** Shows the whole product on the lab in a folder. */
  public MainWindow open(Path lab, Function<Progress, Lab> demo) {
    return open(() -> lab, demo);
  }

  MainWindow open(Supplier<Path> lab, Function<Progress, Lab> demo) {
    MainWindow window = ask(() -> new MainWindow(shell, stage, lab, demo));
    lookAtLab = () -> window.workspace().ifPresent(Workspace::refresh);
    resize(1366, 768);
    act(reader::keepNews);
    act(() -> window.open(false, List.of()));
    return window;
  }

  /** The same, for a test that never enters the demo lab. */
  public MainWindow open(Path lab) {
    return open(lab, progress -> DemoLab.open(lab.resolveSibling("demo"), progress));
  }

  /** Closes the product as the window's own button does, and waits until its lab is closed. */
  public void quit(MainWindow window) {
    AtomicBoolean closed = new AtomicBoolean();
    act(() -> window.quit(() -> closed.set(true)));
    await(closed::get);
  }

  public void resize(int width, int height) {
    act(
        () -> {
          stage.setMaximized(false);
          stage.setX(0);
          stage.setY(0);
          stage.setWidth(width);
          stage.setHeight(height);
          stage.show();
          stage.requestFocus();
        });
  }

  /** Runs on the FX thread, and gives the result. */
  public static <T> T ask(Callable<T> question) {
    return CompletableFuture.supplyAsync(() -> call(question), Platform::runLater).join();
  }

  /** Runs on the FX thread, then waits for all that it started. */
  public void act(Runnable action) {
    CompletableFuture.runAsync(action, Platform::runLater).join();
    settle();
  }

  /**
   * Waits until no background work is left and the scene is laid out. The window looks at the lab
   * now, or its own clock would rebuild a screen in the middle of the next step.
   */
  public void settle() {
    awaitQuiet(1);
    CompletableFuture.runAsync(lookAtLab, Platform::runLater).join();
    awaitQuiet(3);
  }

  /** Waits until the condition, asked on the FX thread, holds. */
  public void await(Callable<Boolean> condition) {
    Instant giveUp = Instant.now().plusSeconds(200);
    while (!ask(condition)) {
      assertThat(Instant.now()).as("waiting on the window").isBefore(giveUp);
      WaitForAsyncUtils.sleep(8, TimeUnit.MILLISECONDS);
    }
  }

  /** What the next file dialog answers. */
  public void answer(Path... files) {
    answers.add(List.of(files));
  }

  /** Clicks what shows this text or has this accessible name, and waits for the outcome. */
  public void click(String name) {
    press(name);
    settle();
  }

  /** Clicks without waiting for the work that it starts. */
  public void press(String name) {
    // A test may have changed the lab as another PC would.
    if (ask(shell.tasks().listed()::isEmpty)) {
      settle();
    }
    robot.clickOn(find(name), Motion.DIRECT);
  }

  /** Chooses an item from the menu of the button with this name. */
  public void choose(String button, String item) {
    act(() -> fire(((MenuButton) reader.lastNamed(button, _ -> true)).getItems(), item));
  }

  /** Chooses an item from a node's right-button menu. */
  public void choose(Node node, String item) {
    act(
        () ->
            node.fireEvent(
                new ContextMenuEvent(
                    ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, 200, 200, false, null)));
    act(
        () -> {
          ContextMenu menu =
              Window.getWindows().stream()
                  .filter(ContextMenu.class::isInstance)
                  .map(ContextMenu.class::cast)
                  .findFirst()
                  .orElseThrow();
          menu.hide();
          fire(menu.getItems(), item);
        });
  }

  /** Lets go of files over what has this name, as from a file manager. */
  public void drop(String name, Path... files) {
    act(
        () -> {
          Node target = reader.lastNamed(name, _ -> true);
          Dragboard board =
              DragboardHelper.createDragboard(Toolkit.getToolkit().createLocalClipboard());
          board.setContent(Map.of(DataFormat.FILES, Stream.of(files).map(Path::toFile).toList()));
          target.fireEvent(
              new DragEvent(
                  DragEvent.DRAG_DROPPED,
                  board,
                  0,
                  0,
                  0,
                  0,
                  TransferMode.COPY,
                  null,
                  target,
                  null));
        });
  }

  /** Presses keys together, and waits for the outcome. */
  public void push(KeyCode... keys) {
    robot.push(keys);
    settle();
  }

  /** Replaces the text of the field with this label. */
  public void fill(String name, String text) {
    act(
        () ->
            ((TextInputControl) reader.lastNamed(name, TextInputControl.class::isInstance))
                .setText(text));
  }

  /** Drags through points given in a node's own coordinates. */
  public void drag(Node node, Point2D... path) {
    List<Point2D> points = ask(() -> Stream.of(path).map(node::localToScreen).toList());
    robot.moveTo(points.getFirst()).press(MouseButton.PRIMARY);
    points.stream().skip(1).forEach(robot::moveTo);
    robot.release(MouseButton.PRIMARY);
    settle();
  }

  /** The last visible node with this text or accessible name: a sheet's, if one is open. */
  public Node find(String name) {
    return ask(() -> reader.lastNamed(name, _ -> true));
  }

  /** Every visible node of a kind. */
  public <T> List<T> all(Class<T> kind) {
    return ask(() -> reader.shown(kind).toList());
  }

  /** All the text that the window shows, a label to a line, and its last news even if faded. */
  public String text() {
    return ask(reader::words);
  }

  /** Waits until the scene has been drawn, and so has let go of the nodes that were removed. */
  public void awaitDrawn() {
    AtomicInteger pulses = new AtomicInteger();
    Runnable count = pulses::incrementAndGet;
    act(() -> stage.getScene().addPostLayoutPulseListener(count));
    // One pulse hands the scene over, the next waits for its drawing, and the third follows that.
    await(
        () -> {
          Platform.requestNextPulse();
          return pulses.get() >= 3;
        });
    act(() -> stage.getScene().removePostLayoutPulseListener(count));
  }

  /** Saves a picture of the window as it is now. */
  public void shoot(Path file) throws IOException {
    WritableImage image = ask(() -> stage.getScene().snapshot(null));
    Raster raster = new Raster((int) image.getWidth(), (int) image.getHeight());
    image
        .getPixelReader()
        .getPixels(
            0,
            0,
            raster.width(),
            raster.height(),
            PixelFormat.getIntArgbPreInstance(),
            raster.pixels(),
            0,
            raster.width());
    Files.createDirectories(file.toAbsolutePath().getParent());
    ImageIO.write(raster.image(), "png", file.toFile());
  }

  @Override
  public void close() {
    act(shell.tasks()::stopAll);
    act(stage::close);
    threads.close();
  }

  private void awaitQuiet(int looks) {
    int[] quiet = {0};
    await(
        () -> {
          reader.layOut();
          quiet[0] = shell.tasks().pending().get() == 0 ? quiet[0] + 1 : 0;
          return quiet[0] >= looks;
        });
  }

  private static void fire(List<MenuItem> items, String text) {
    MenuItem item =
        items.stream()
            .flatMap(each -> each instanceof Menu sub ? sub.getItems().stream() : Stream.of(each))
            .filter(each -> text.equals(each.getText()))
            .findFirst()
            .orElseThrow();
    assertThat(item.isDisable()).as(text + " is disabled").isFalse();
    item.fire();
  }

  private static <T> T call(Callable<T> question) {
    try {
      return question.call();
    } catch (Exception e) {
      throw new CompletionException(e);
    }
  }
}
