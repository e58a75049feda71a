package org.residua.app.ui.review;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.residua.app.ui.files.ChannelMapSheet;
import org.residua.app.ui.lab.CaseInHand;
import org.residua.app.ui.lab.Workspace;
import org.residua.engine.prepare.Flag;

/** Asks what a panel's doubtful channels hold, when the first of its cases is looked at. */
final class ChannelPrompt {
  private final Workspace workspace;

  /** Someone who put the question off is not asked again by every case. */
  private final Set<String> askedPanels = new HashSet<>();

  ChannelPrompt(Workspace workspace) {
    this.workspace = workspace;
  }

  void askIfUnclear() {
    workspace
        .desk()
        .openCase()
        .filter(open -> open.editable() && isUnclear(open))
        .filter(open -> askedPanels.add(open.record().acquisition().panel()))
        .ifPresent(open -> show(workspace, open));
  }

  static boolean isUnclear(CaseInHand open) {
    return open.analysis().result().flags().stream()
        .anyMatch(flag -> flag.kind() == Flag.Kind.CHANNELS_UNCLEAR);
  }

  static void show(Workspace workspace, CaseInHand open) {
    ChannelMapSheet.show(
        workspace.shell(),
        open.channels().table(),
        "The case is then screened again, and any corrections are set aside.",
        map ->
            workspace
                .desk()
                .rescreen(open.record(), recipe -> recipe.withChannels(map), Optional.empty()));
  }
}
