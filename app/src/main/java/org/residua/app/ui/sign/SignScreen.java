package org.residua.app.ui.sign;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import org.residua.app.ui.lab.DeskView;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.Screen;
import org.residua.app.ui.shell.Shortcut;

/** The report as it will be signed, or as it was. */
public final class SignScreen implements Screen {
  private final Workspace workspace;
  private final DeskView view;
  private @Nullable SignView shown;

  public SignScreen(Workspace workspace) {
    this.workspace = workspace;
    workspace.desk().content().subscribe((_, _) -> shown = null);
    view = new DeskView(workspace, open -> shown = new SignView(workspace, open));
    workspace.sessionProperty().subscribe((_, _) -> shown());
    workspace.settingsProperty().subscribe((_, _) -> shown());
    workspace.whileShowing(view, () -> Optional.ofNullable(shown).ifPresent(SignView::follow));
  }

  @Override
  public Node view() {
    return view;
  }

  @Override
  public void shown() {
    if (shown != null) {
      shown.refresh();
    }
  }

  @Override
  public List<Shortcut> shortcuts() {
    SignView open = shown;
    return open == null
        ? List.of()
        : List.of(
            Shortcut.of("Shortcut+E", "Export the PDF", open::export),
            Shortcut.of("Shortcut+P", "Print", open::print),
            Shortcut.of("Shortcut+B", "Back to the plots", workspace.routes()::review));
  }
}
