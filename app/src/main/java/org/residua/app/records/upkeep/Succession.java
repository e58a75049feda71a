package org.residua.app.records.upkeep;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.residua.app.records.storage.AuditSeal;
import org.residua.app.records.storage.Database;
import org.residua.app.records.storage.Refusal;
import org.residua.fcs.BadFileException;

/**
 * Whether a backup may take a file's place. Each audit entry's hash covers all before it, so a lab
 * that holds the entry under a backup's seal is that backup's lab, and no older than it.
 */
public final class Succession {
  private Succession() {}

  public static void require(Database database, Path target) {
    try {
      if (!Files.isRegularFile(target) || Files.size(target) == 0) {
        return;
      }
      AuditSeal.Link sealed =
          Backup.sealOf(target).orElseThrow(() -> refusal(target, "is not a whole Residua backup"));
      if (!database.read(handle -> AuditSeal.inChain(handle, sealed))) {
        throw refusal(target, "is another lab's backup, or holds work that this lab lacks");
      }
    } catch (IOException e) {
      throw BadFileException.of(target, e);
    }
  }

  private static Refusal refusal(Path target, String what) {
    return new Refusal(target + ": " + what + ", and would be overwritten; choose another name");
  }
}
