package org.residua.app.report;

import static org.assertj.core.api.Assertions.assertThat;

import ca.uhn.hl7v2.HL7Exception;
import ca.uhn.hl7v2.parser.PipeParser;
import ca.uhn.hl7v2.util.Terser;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.ledger.StoredAnalysis;
import org.residua.app.records.signing.Dispatch;
import org.residua.app.records.signing.SignedRecord;
import org.residua.app.records.staff.LabSettings;
import org.residua.app.records.staff.Setting;
import org.residua.engine.result.Limits;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;

class Hl7MessageTest {
  private static final byte[] PDF = "%PDF".getBytes(StandardCharsets.US_ASCII);

  @Test
  void usersTextStaysInItsFieldAndHapiAcceptsTheMessage() throws HL7Exception {
    String name = "A|B^C~D&E\\.br\\ Щ";
    String text = message(name, "one\rOBX|9|NM|X\u001c", 105, Hl7Message.Status.FINAL);
    assertThat(segments(text, "PID"))
        .containsExactly("PID|1||P1^^^^MR||A\\F\\B\\S\\C\\R\\D\\T\\E\\E\\.br\\E\\ Щ");
    assertThat(segments(text, "OBX|9|NM")).isEmpty();
    assertThat(text).doesNotContain("\u001c", "\n");
    Terser parsed = new Terser(new PipeParser().parse(text));
    assertThat(parsed.get("/.PID-5-1")).isEqualTo(name);
    assertThat(parsed.get("/.MSH-9-2")).isEqualTo("R01");
    assertThat(parsed.get("/.OBR-25")).isEqualTo("F");
    assertThat(segments(text, "OBX").getLast()).contains("|ED|", "^AP^PDF^Base64^JVBERg==|");
  }

  @ParameterizedTest
  @CsvSource({"105,^0.021", "30,<^0.010", "0,<^0.0040"})
  void aLevelBelowALimitIsSentAsAComparison(int cells, String value) {
    String text = message("Ames, Ann", "", cells, Hl7Message.Status.CORRECTED);
    assertThat(segments(text, "OBX|3|SN|67128-9"))
        .singleElement()
        .asString()
        .endsWith("||" + value + "|%^^UCUM||" + (cells == 0 ? "N" : "A") + "|||C");
    assertThat(text).contains("|Ames^Ann");
  }

  @Test
  void aResultThatNeedsReviewSendsNoFigure() {
    assertThat(message("A", "unsure", 15, Hl7Message.Status.FINAL))
        .contains("|needs-review^Indeterminate^L|")
        .doesNotContain("|SN|", "|NM|");
  }

  @Test
  void aLowPositiveCannotReadAsANegative() {
    assertThat(message("A", "", 30, Hl7Message.Status.FINAL))
        .contains("|<^0.010|%^^UCUM||A|||F\rNTE|1||POSITIVE")
        .doesNotContain("not detected");
  }

  @ParameterizedTest
  @CsvSource({
    "2.3.1,Ames,ASCII",
    "2.4,Щербакова,UNICODE",
    "2.5.1,Ames,UNICODE UTF-8",
    "2.6,Щербакова,UNICODE UTF-8"
  })
  void identifiersNameTheirAuthorityAndTheCharacterSetSuitsTheVersion(
      String version, String name, String characters) {
    LabSettings settings =
        LabSettings.STANDARD.with(
            Map.of(
                Setting.HL7_VERSION,
                version,
                Setting.HL7_PATIENT_AUTHORITY,
                "GH^1.2.3^ISO",
                Setting.HL7_ACCESSION_AUTHORITY,
                "LIS"));
    String text = message(name, "", 105, Hl7Message.Status.FINAL, settings);
    assertThat(segments(text, "MSH").getFirst()).endsWith("|" + version + "||||||" + characters);
    assertThat(text).contains("PID|1||P1^^^GH&1.2.3&ISO^MR|", "OBR|1|A1^LIS|CASE7^Residua|");
  }

  private static List<String> segments(String message, String start) {
    return message.lines().filter(segment -> segment.startsWith(start)).toList();
  }

  private static String message(String name, String comment, int cells, Hl7Message.Status status) {
    return message(name, comment, cells, status, LabSettings.STANDARD);
  }

  private static String message(
      String name, String comment, int cells, Hl7Message.Status status, LabSettings settings) {
    MrdResult result = MrdResult.of(600_000, 500_000, cells, Limits.DEFAULT, List.of());
    Identity who =
        new Identity(
            Map.of(Field.PATIENT_ID, "P1", Field.PATIENT_NAME, name, Field.ACCESSION, "A1"));
    SignedRecord report =
        new SignedRecord(
            1,
            7,
            1,
            1,
            who,
            false,
            List.of(),
            new StoredAnalysis(1, null, "", null, result, null),
            List.of(ResultWording.headline(result)),
            "",
            "Residua",
            LabSettings.STANDARD,
            "tess",
            "rex",
            "Rex",
            "2027-01-02T10:00:00Z",
            comment,
            "",
            null);
    Dispatch letter =
        new Dispatch(1, 7, Dispatch.Kind.SIGNED, "CASE7", "", "", Instant.parse(report.signed()));
    return Hl7Message.of(letter, report, status, PDF, List.of(), settings);
  }
}
