package org.residua.app.ui.files;

import java.util.Comparator;
import java.util.Locale;
import javafx.scene.layout.VBox;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.ui.widget.Tone;
import org.residua.app.workflow.files.FileWording;
import org.residua.fcs.EventTable;
import org.residua.fcs.FileWarning;
import org.residua.fcs.Source;

/** Shows where a sample's events came from, and all that was repaired or assumed on the way. */
public final class FileDetailsSheet {
  private FileDetailsSheet() {}

  public static void show(Shell shell, EventTable table) {
    Form facts = new Form();
    for (Source source : table.sources()) {
      facts.fact(
          "File", String.format(Locale.ROOT, "%s, %,d events", source.fileName(), source.events()));
      facts.fact("Fingerprint (SHA-256)", source.sha256());
    }
    table.keyword("$CYT").ifPresent(cytometer -> facts.fact("Cytometer", cytometer));
    facts.fact("Values", FileWording.of(table.scale()));
    facts.fact("Compensation", FileWording.of(table.spilloverStatus()));
    VBox content = Controls.column(facts);
    table.warnings().stream()
        .sorted(Comparator.comparing((FileWarning warning) -> !warning.kind().serious()))
        .map(w -> Controls.callout(w.message(), w.kind().serious() ? Tone.CAUTION : Tone.NEUTRAL))
        .forEach(content.getChildren()::add);
    if (table.warnings().isEmpty()) {
      content
          .getChildren()
          .add(Controls.callout("Nothing had to be repaired or assumed.", Tone.GOOD));
    }
    shell.sheet("About the file", Controls.scrolling(content)).width(720).show();
  }
}
