package org.residua.app.records;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import org.residua.app.records.storage.Refusal;
import org.residua.fcs.BadFileException;

/** Asks the operating system, and not the user, whether this process owns a lab's folder. */
final class FolderOwner {
  private FolderOwner() {}

  /** The owner's name, unless this process is another account's. */
  static String require(Path folder) {
    try {
      // A new file belongs to whoever runs this, which no option or property can change.
      Path mine = Files.createTempFile(folder, ".owner", "");
      try {
        return require(Files.getOwner(folder), Files.getOwner(mine));
      } finally {
        Files.delete(mine);
      }
    } catch (IOException e) {
      throw BadFileException.of(folder, e);
    }
  }

  static String require(UserPrincipal owner, UserPrincipal asking) {
    if (!owner.equals(asking)) {
      throw new Refusal(
          "only " + owner.getName() + ", who owns the lab's folder, can recover a password");
    }
    return owner.getName();
  }
}
