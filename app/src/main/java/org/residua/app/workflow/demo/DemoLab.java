package org.residua.app.workflow.demo;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.residua.app.records.Store;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.staff.Role;
import org.residua.app.records.staff.Session;
import org.residua.app.records.staff.Setting;
import org.residua.app.workflow.ScratchFolder;
import org.residua.app.workflow.lab.Importer;
import org.residua.app.workflow.lab.Lab;
import org.residua.app.workflow.lab.OpenCase;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.work.Progress;
import org.residua.fcs.BadFileException;
import org.residua.fcs.FcsWriter;

/** A lab of simulated patients, in a store of its own, with a user for each role. */
public final class DemoLab {
  /** Every demo user's password. The logins are the names of the roles. */
  public static final String PASSWORD = "residua-demo";

  private static final String READY = "Residua demo lab (simulated data)";

  private DemoLab() {}

  /** Opens the demo lab, which is first simulated, trained and screened if it is not there. */
  public static Lab open(Path folder, Progress progress) {
    if (!Store.exists(folder)) {
      try {
        Path parent = Files.createDirectories(folder.toAbsolutePath().resolveSibling("."));
        // Made aside and then renamed, so that a cancelled start leaves no half of a lab.
        try (var draft = new ScratchFolder(Files.createTempDirectory(parent, ".demo"))) {
          try (Lab lab = Lab.open(draft.path().resolve("lab"))) {
            fill(lab, draft.path(), progress);
          }
          Files.move(draft.path().resolve("lab"), folder, StandardCopyOption.ATOMIC_MOVE);
        }
      } catch (IOException e) {
        throw BadFileException.of(folder, e);
      }
    }
    return Lab.open(folder);
  }

  public static Session logIn(Lab lab, Role role) {
    return lab.store().users().logIn(role.toString(), PASSWORD.toCharArray());
  }

  private static void fill(Lab lab, Path scratch, Progress progress) {
    Session administrator = hire(lab, lab.store().users().guest(), Role.ADMINISTRATOR, "Ada Demo");
    Session technician = hire(lab, administrator, Role.TECHNICIAN, "Theo Demo");
    Session reviewer = hire(lab, administrator, Role.REVIEWER, "Dr Rita Demo");
    lab.changeSettings(administrator, Map.of(Setting.LAB_NAME, READY, Setting.IDLE_MINUTES, "999"));
    DemoCohort cohort = new DemoCohort();
    AssayModel model = cohort.train(lab.device(), progress.part(0, 0.4));
    StoredModel stored = lab.assays().add(technician, DemoCohort.ASSAY, model);
    lab.approvals().approve(reviewer, lab.approvals().compare(stored, Progress.NONE));

    List<DemoCohort.Draw> past = new ArrayList<>(cohort.signed());
    past.addAll(cohort.controlRuns());
    List<DemoCohort.Draw> all =
        Stream.of(past, cohort.reported(), cohort.awkward()).flatMap(List::stream).toList();
    for (int i = 0; i < all.size(); i++) {
      progress.report("Simulating and screening the demo's samples", 0.4 + 0.6 * i / all.size());
      Path file = scratch.resolve("simulated-" + all.get(i).name() + ".fcs");
      FcsWriter.write(all.get(i).simulate().table(), file);
      lab.importer().run(technician, Importer.Request.of(List.of(file)), Progress.NONE, _ -> {});
      for (CaseRecord screened : lab.screening().runWaiting(Progress.NONE, _ -> {})) {
        // The first of today's cases is left for the reviewer to sign.
        if (i <= past.size()) {
          lab.store().cases().submit(technician, screened);
        }
        if (i < past.size()) {
          OpenCase open = lab.cases().open(screened.id(), Progress.NONE);
          lab.reports().sign(reviewer, open, PASSWORD.toCharArray(), "Signed by the demo.");
        }
      }
    }
  }

  private static Session hire(Lab lab, Session by, Role role, String name) {
    lab.store().users().add(by, role.toString(), name, Set.of(role), PASSWORD.toCharArray());
    return logIn(lab, role);
  }
}
