package org.residua.app.ui.worklist;

import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.report.Product;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.Look;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Pages;

/** The three ways to start in a lab that has no cases yet. */
final class Welcome extends VBox {
  Welcome(Workspace workspace, Runnable openFiles) {
    super(10);

    HBox ways =
        new HBox(
            14,
            way(
                Feather.PLAY_CIRCLE,
                "Try the demo lab",
                "Simulated patients and a trained assay, kept apart from your own records.",
                Controls.primary(
                    "Open the demo lab", Feather.ARROW_RIGHT, workspace.routes()::switchLab)),
            way(
                Feather.SLIDERS,
                "Set up an assay",
                "Train a model for your panel from normal controls and known CLL. No gating"
                    + " needed.",
                Controls.button("Set up an assay…", workspace.routes()::newAssay)),
            way(
                Feather.FILE_PLUS,
                "Screen a file",
                "Open FCS, LMD or CSV files, or drop files or a folder anywhere on this window.",
                Controls.button("Open a file…", openFiles)));
    ways.setAlignment(Pos.CENTER);
    setMargin(ways, new Insets(18, 0, 40, 0));
    setAlignment(Pos.CENTER);
    getChildren()
        .addAll(
            Look.logo(64),
            Controls.label("Welcome to " + Product.NAME, "figure"),
            Controls.label(
                "Minimal residual disease in CLL, from flow-cytometry files, on this computer.",
                "muted"),
            ways);
  }

  private static Node way(Ikon icon, String title, String words, Button button) {
    return Controls.width(
        Controls.styled(Pages.empty(icon, title, words, button), "panel", "way"), 280);
  }
}
