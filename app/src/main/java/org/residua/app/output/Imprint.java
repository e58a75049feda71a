package org.residua.app.output;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDDocumentInformation;
import org.residua.fcs.Source;

/**
 * What a file's own content says it is, whatever it is called.
 *
 * @param kind equal for two files of one kind
 * @param sources the samples it tells of, where it says
 */
public record Imprint(String kind, Set<String> sources) {
  /** The FCS keyword, and the entry among a PDF's properties, that holds {@link #stamp}. */
  public static final String SOURCES = "RESIDUA_SOURCES";

  static final String REPORT = "a report";
  static final String EVENTS = "an FCS file";

  /** Starts the kind of a file that is none of those known here. */
  static final String UNKNOWN = "?";

  private static final int HEAD = 1 << 18;
  private static final int LARGEST_DOCUMENT = 64 << 20;

  /** Text files by their first lines. Any other is of one kind with files that begin as it does. */
  private static final List<Map.Entry<String, Pattern>> TEXTS =
      List.of(
          starts("a cohort table", "case,state,version,"),
          starts("an audit trail", "entry,time,actor,action,"),
          starts("a table of cell calls", "event,leukocyte,probability,cll"),
          starts("a table of statistics", "population,parent,count"),
          starts("a validation's table", "file,expectedPercent,percent,"),
          starts("a comparison's table", "method,tpr,tnr,mcc,"),
          starts(
              "a table of clusters",
              "(,?(hcdvae|beta-vae|vae-svm|mlp|x-shift|flowmeans|rclusterpp|residua))+\\n"),
          starts("a table of classes", "event,class\\n"),
          starts("a table of profiles", "class,events,"),
          starts("a table of loadings", "marker,t1,"),
          starts("a contrast's table", ".*,file,row\\n"),
          starts("a table of gates", ".*\\n[01](,[01])*+\\n"));

  /** JSON files, each by a field that the others lack. */
  private static final Map<String, String> JSON =
      Map.of("headline", "a result", "blandAltman", "a validation", "targetRows", "a contrast");

  private static Map.Entry<String, Pattern> starts(String kind, String regex) {
    return Map.entry(kind, Pattern.compile(regex));
  }

  /** How a document names the file, and the dataset in it, that it was made from. */
  public static String stamp(List<Source> sources) {
    return sources.stream()
        .map(each -> each.sha256() + (each.dataset() == 0 ? "" : "/" + each.dataset()))
        .collect(Collectors.joining(" "));
  }

  static Imprint of(Path file) throws IOException {
    String head;
    try (InputStream in = Files.newInputStream(file)) {
      head = new String(in.readNBytes(HEAD), StandardCharsets.ISO_8859_1);
    }
    try {
      return read(file, head);
    } catch (IOException _) {
      return plain(UNKNOWN + "damaged");
    }
  }

  private static Imprint read(Path file, String head) throws IOException {
    if (head.matches("(?s)FCS\\d\\.\\d .*")) {
      return events(head);
    }
    if (head.startsWith("\u001f\u008b")) {
      try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
        String inside = new String(in.readNBytes(16), StandardCharsets.ISO_8859_1);
        return plain(inside.contains("\"residuaModel\"") ? "a model" : UNKNOWN + "packed");
      }
    }
    if (Files.size(file) <= LARGEST_DOCUMENT && head.startsWith("%PDF")) {
      return pdf(file);
    }
    if (Files.size(file) <= LARGEST_DOCUMENT && head.startsWith("{")) {
      return json(new ObjectMapper().readTree(Files.readAllBytes(file)));
    }
    if (head.startsWith("\u0089PNG")) {
      return plain("a picture");
    }
    return head.startsWith("MSH|") ? message(head) : text(head);
  }

  private static Imprint text(String head) {
    Matcher xml = Pattern.compile("(?s)<\\?xml.*?<([\\w:-]+)").matcher(head);
    String opening = xml.lookingAt() ? xml.group(1) : head.lines().findFirst().orElse("");
    return plain(
        TEXTS.stream()
            .filter(each -> each.getValue().matcher(head).lookingAt())
            .map(Map.Entry::getKey)
            .findFirst()
            .orElse(UNKNOWN + opening));
  }

  private static Imprint events(String head) {
    if (head.contains("Residua CLL call")) {
      return new Imprint("an export of events", words(found(SOURCES + ".([0-9a-f/ ]+)", head)));
    }
    return plain(found("(RESIDUA.SIMULATED)", head).isEmpty() ? EVENTS : "a simulated tube");
  }

  private static Imprint pdf(Path file) throws IOException {
    try (PDDocument document = Loader.loadPDF(Files.readAllBytes(file))) {
      PDDocumentInformation about = document.getDocumentInformation();
      if (!String.valueOf(about.getProducer()).startsWith("Residua")) {
        return plain(UNKNOWN + "pdf");
      }
      Set<String> sources = words(Objects.toString(about.getCustomMetadataValue(SOURCES), ""));
      String title = String.valueOf(about.getTitle()).replaceAll("\\d+", "N");
      // Release 1.0.0 stamped no report, and is known by the title.
      return !sources.isEmpty() || title.equals("CLL residual disease by flow cytometry")
          ? new Imprint(REPORT, sources)
          : plain("a document titled " + title);
    }
  }

  private static Imprint json(JsonNode json) {
    List<String> fields = json.properties().stream().map(Map.Entry::getKey).toList();
    String kind =
        fields.stream()
            .filter(JSON::containsKey)
            .findFirst()
            .map(JSON::get)
            .orElse(UNKNOWN + fields.stream().limit(3).toList());
    return new Imprint(kind, words(json.path("sha256").asText()));
  }

  /** A message is about the same sample if it has the same patient ID or the same accession. */
  private static Imprint message(String head) {
    String patient = found("\\r(PID\\|[^|]*\\|[^|]*\\|[^|]+)", head);
    String order = found("\\r(OBR\\|[^|]*\\|[^|]+)", head);
    return new Imprint(
        "an HL7 message",
        Stream.of(patient, order).filter(each -> !each.isEmpty()).collect(Collectors.toSet()));
  }

  private static String found(String regex, String text) {
    Matcher match = Pattern.compile(regex).matcher(text);
    return match.find() ? match.group(1) : "";
  }

  private static Set<String> words(String stamp) {
    return stamp.isBlank() ? Set.of() : Set.copyOf(List.of(stamp.strip().split(" +")));
  }

  private static Imprint plain(String kind) {
    return new Imprint(kind, Set.of());
  }

  boolean sharesSourceWith(Imprint other) {
    return !Collections.disjoint(sources, other.sources);
  }
}
