package org.residua.app.records.assay;

import java.nio.charset.StandardCharsets;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.residua.app.records.staff.Session;
import org.residua.app.records.staff.User;
import org.residua.app.records.storage.Database;
import org.residua.app.records.storage.FileStore;
import org.residua.app.records.storage.Json;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.check.AssayCheck;

/** What is kept with each model. */
public final class ModelPapers {
  private final Database database;
  private final FileStore files;

  public ModelPapers(Database database, FileStore files) {
    this.database = database;
    this.files = files;
  }

  /** Newest first. */
  public List<ModelPaper> of(long model, ModelPaper.Kind kind) {
    return database.read(
        handle ->
            handle
                .select(
                    "SELECT * FROM model_paper WHERE model_id = ? AND kind = ? ORDER BY id DESC",
                    model,
                    kind.name())
                .map((row, _) -> paper(row))
                .list());
  }

  /** The content of a model's newest paper of a kind. */
  public <T> Optional<T> latest(long model, ModelPaper.Kind kind, Class<T> type) {
    return of(model, kind).stream().findFirst().map(paper -> content(paper, type));
  }

  public <T> T content(ModelPaper paper, Class<T> type) {
    return Json.read(new String(files.read(paper.contentHash()), StandardCharsets.UTF_8), type);
  }

  /** The virtual tubes of a model's training, and any that were run since. */
  public AssayCheck check(long id, AssayModel model) {
    return AssayCheck.of(model)
        .with(
            latest(id, ModelPaper.Kind.CHECK, AssayCheck.class)
                .map(AssayCheck::tubes)
                .orElse(List.of()));
  }

  public byte[] pdf(ModelPaper paper) {
    return files.read(paper.pdfHash());
  }

  /** Keeps a paper, with its report if that has any bytes. Reports quote a validation's summary. */
  public void add(
      Session session,
      long model,
      ModelPaper.Kind kind,
      String summary,
      Object content,
      byte[] pdf) {
    String word = kind.name().toLowerCase(Locale.ROOT);
    User user = session.require("record a " + word);
    String contentHash = files.put(Json.write(content).getBytes(StandardCharsets.UTF_8));
    String pdfHash = pdf.length == 0 ? "" : files.put(pdf);
    database.apply(
        session.login(),
        change -> {
          StoredModel owner =
              kind == ModelPaper.Kind.VALIDATION
                  ? Models.validated(change, user, model, summary)
                  : Models.get(change.handle(), model);
          change.insert(
              "model_paper",
              "model_id, kind, summary, content_hash, pdf_hash, added_by, added",
              model,
              kind.name(),
              summary,
              contentHash,
              pdfHash,
              session.login(),
              change.now().toEpochMilli());
          change.audit(
              word + " kept",
              owner.title() + ": " + summary,
              Stream.of(contentHash, pdfHash)
                  .filter(hash -> !hash.isEmpty())
                  .toArray(String[]::new));
        });
  }

  private static ModelPaper paper(ResultSet row) throws SQLException {
    return new ModelPaper(
        row.getLong("id"),
        row.getLong("model_id"),
        ModelPaper.Kind.valueOf(row.getString("kind")),
        row.getString("summary"),
        row.getString("content_hash"),
        row.getString("pdf_hash"),
        row.getString("added_by"),
        Instant.ofEpochMilli(row.getLong("added")));
  }
}
