package org.residua.app.ui.review;

import java.util.List;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import org.residua.app.ui.lab.DeskView;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.Screen;
import org.residua.app.ui.shell.Shortcut;

/** The open case: its result, every event behind that, and the tools to correct it. */
public final class CaseScreen implements Screen {
  private final Viewing viewing = new Viewing();
  private final DeskView view;
  private final ChannelPrompt prompt;
  private @Nullable CaseModel model;
  private @Nullable CaseView shown;

  public CaseScreen(Workspace workspace) {
    // Subscribed first, so that the last case is put away before the next is laid out.
    workspace.desk().content().subscribe((_, _) -> putAway());
    view = new DeskView(workspace, open -> take(new CaseModel(workspace, open, viewing)));
    prompt = new ChannelPrompt(workspace);
    workspace.desk().whileShowing(view, prompt::askIfUnclear);
  }

  @Override
  public Node view() {
    return view;
  }

  @Override
  public void shown() {
    view.requestFocus();
    prompt.askIfUnclear();
  }

  @Override
  public List<Shortcut> shortcuts() {
    return shown == null ? List.of() : shown.shortcuts();
  }

  private Node take(CaseModel next) {
    CaseView made = new CaseView(next);
    model = next;
    shown = made;
    return made;
  }

  private void putAway() {
    if (model != null) {
      model.close();
    }
    model = null;
    shown = null;
  }
}
