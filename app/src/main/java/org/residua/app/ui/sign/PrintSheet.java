package org.residua.app.ui.sign;

import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import javax.print.PrintService;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.staff.Session;
import org.residua.app.report.Printing;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.shell.Work;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Form;

/** Asks for a printer, and sends it the report. */
final class PrintSheet {
  private PrintSheet() {}

  /** The version is 0 for a preliminary report. */
  static void show(Workspace workspace, CaseRecord of, int version, Work<byte[]> pdf) {
    Shell shell = workspace.shell();
    shell
        .tasks()
        .run(
            "Looking for printers",
            _ -> Printing.printers(),
            printers -> {
              if (printers.isEmpty()) {
                shell
                    .notices()
                    .warn(
                        "This PC has no printer",
                        "Add one in the system's settings, or export the PDF.");
                return;
              }
              var printer = new SimpleObjectProperty<>(printers.getFirst());
              var copies = new SimpleObjectProperty<>(1);
              Form form =
                  new Form()
                      .field("Printer", Choices.menu(printer, printers, PrintService::getName))
                      .field(
                          "Copies", Choices.menu(copies, List.of(1, 2, 3, 4, 5), String::valueOf));
              shell
                  .sheet(
                      version == 0 ? "Print the preliminary report" : "Print version " + version,
                      form)
                  .action(
                      "Print",
                      () -> {
                        Session session = workspace.session();
                        PrintService chosen = printer.get();
                        int count = copies.get();
                        shell
                            .tasks()
                            .run(
                                "Printing the report",
                                progress -> {
                                  workspace
                                      .lab()
                                      .exports()
                                      .print(
                                          session, of, version, pdf.run(progress), chosen, count);
                                  return "Sent the report to " + chosen.getName();
                                },
                                shell.notices()::done);
                      })
                  .show();
            });
  }
}
