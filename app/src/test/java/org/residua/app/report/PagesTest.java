package org.residua.app.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.font.TextLayout;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PagesTest {
  @Test
  void anyNameStaysSelectableText() throws IOException {
    String names = "O'Brien <b>& (x)\\ Παπαδόπουλος Щербакова Nguyễn Łukasz office";
    String text = PdfText.of(PagedPdf.titled("Title", "Subject").paragraph(names).finish());
    assertThat(text).contains(names, "Page 1 of 1", Product.RESEARCH_USE);
  }

  @Test
  void aCharacterThatNoFontHasIsSpeltOutAndNamed() throws IOException {
    String text = "x\u0000a\u0378 \ud800";
    assertThat(PdfText.of(PagedPdf.titled("T", "S").paragraph(text).finish()))
        .contains("x a[U+0378] [U+D800]");
    assertThat(SystemFonts.lacking("Щ é\n" + text)).containsExactly("U+0378", "U+D800");
  }

  @ParameterizedTest
  @ValueSource(strings = {"王小明", "محمد بن علي", "שרה כהן", "श्रीकृष्ण", "김민준", "สมศักดิ์"})
  void aNameInAnotherScriptIsDrawnAndCanBeCopied(String name) throws IOException {
    assumeTrue(SystemFonts.lacking(name).isEmpty(), "this PC has no font for the script");
    byte[] pdf = PagedPdf.titled("T", "S").paragraph(name).finish();
    assertThat(PdfText.of(pdf)).contains(name).doesNotContain("U+");
    assertThat(inked(pdf)).isGreaterThan(inked(PagedPdf.titled("T", "S").finish()) + 40);
  }

  @Test
  void arabicLettersAreJoinedAndRunFromTheRight() {
    assumeTrue(SystemFonts.lacking("علي").isEmpty(), "this PC has no Arabic font");
    TextLayout joined = SystemFonts.shaped("علي", false);
    assertThat(joined.isLeftToRight()).isFalse();
    assertThat(joined.getAdvance())
        .isLessThan(0.95f * SystemFonts.shaped("ع\u200cل\u200cي", false).getAdvance());
  }

  private static long inked(byte[] pdf) throws IOException {
    try (PDDocument document = Loader.loadPDF(pdf)) {
      BufferedImage page = new PDFRenderer(document).renderImage(0);
      return Arrays.stream(page.getRGB(0, 0, 400, 200, null, 0, 400))
          .filter(pixel -> pixel != -1)
          .count();
    }
  }

  @Test
  void aLongTableRepeatsItsHeaderAndLosesNoRow() throws IOException {
    List<List<String>> rows =
        IntStream.range(0, 120).mapToObj(i -> List.of("row" + i + "end", "" + i)).toList();
    String text = PdfText.of(PagedPdf.titled("T", "S").table(List.of("Head", "N"), rows).finish());
    assertThat(text).contains("Page 3 of 3").contains(rows.stream().map(List::getFirst).toList());
    assertThat(text.split("Head", -1)).hasSize(4);
  }

  @Test
  void aWordWiderThanThePageIsBroken() throws IOException {
    String text = PdfText.of(PagedPdf.titled("T", "S").paragraph("w".repeat(300)).finish());
    assertThat(text.lines().filter(line -> line.startsWith("w"))).hasSizeGreaterThan(3);
    assertThat(text.chars().filter(each -> each == 'w').count()).isEqualTo(300);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-", "–"})
  void aLongNameBreaksAfterItsHyphens(String hyphen) throws IOException {
    String name = ("Featherstonehaugh" + hyphen).repeat(12) + "Smith";
    List<String> lines =
        PdfText.of(PagedPdf.titled("T", "S").paragraph(name).finish())
            .lines()
            .filter(line -> line.startsWith("Feather") || line.endsWith("Smith"))
            .toList();
    assertThat(lines).hasSizeGreaterThan(1);
    assertThat(String.join("", lines)).isEqualTo(name);
  }

  @Test
  void theSameContentGivesTheSameBytes() {
    assertThat(PagedPdf.titled("T", "S").finish()).isEqualTo(PagedPdf.titled("T", "S").finish());
  }

  @Test
  void csvKeepsTextAsTextAndNumbersAsNumbers(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("a.csv");
    Csv.write(file, List.of("a"), csv -> csv.row("=1+1", "-x", "a,\"b", -2, 1e-5, Double.NaN));
    assertThat(Files.readString(file)).isEqualTo("a\n'=1+1,'-x,\"a,\"\"b\",-2,0.00001,\n");
  }

  @ParameterizedTest
  @CsvSource({"../x,x", "A|B^C,A_B_C", "=1+1,1_1", "CON,_CON", "'..',_", "Щ é,Щ_é"})
  void fileNamesAreHarmless(String text, String name) {
    assertThat(FileNames.safe(text)).isEqualTo(name);
  }
}
