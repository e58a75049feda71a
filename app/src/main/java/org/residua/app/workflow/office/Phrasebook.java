package org.residua.app.workflow.office;

import java.util.List;
import org.residua.app.records.Store;
import org.residua.app.records.signing.ReportTemplate;
import org.residua.app.records.staff.Session;

/** The lab's saved phrases and its report templates. */
public final class Phrasebook {
  private final Store store;

  public Phrasebook(Store store) {
    this.store = store;
  }

  public List<String> phrases() {
    return store.houseStyle().phrases();
  }

  public void add(Session session, String phrase) {
    store.houseStyle().addPhrase(session, phrase);
  }

  public void remove(Session session, String phrase) {
    store.houseStyle().removePhrase(session, phrase);
  }

  public void setTemplate(Session session, String assay, ReportTemplate template) {
    store.houseStyle().setTemplate(session, assay, template);
  }
}
