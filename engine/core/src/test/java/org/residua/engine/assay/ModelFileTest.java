package org.residua.engine.assay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.engine.screen.TrainedAssays;
import org.residua.engine.simulate.Cocktail;
import org.residua.fcs.BadFileException;

class ModelFileTest {
  private final AssayModel model = TrainedAssays.small(Cocktail.ERIC_CD22_CD3);

  @Test
  void aModelOpensWhole(@TempDir Path folder) {
    Path file = folder.resolve("a.residua");
    ModelFile.write(model, file);
    assertThat(ModelFile.read(file))
        .usingRecursiveComparison()
        .withEqualsForType(Double::equals, Double.class)
        .isEqualTo(model);
  }

  @Test
  void anyDamageIsRefusedByName() {
    byte[] bytes = ModelFile.bytes(model);
    for (int part = 0; part < 8; part++) {
      int place = part == 7 ? bytes.length - 1 : part * bytes.length / 7;
      byte[] flipped = bytes.clone();
      flipped[place] ^= 4;
      assertDamaged(flipped);
      assertDamaged(Arrays.copyOf(bytes, place));
    }
  }

  @Test
  void otherJsonIsNoModel() throws IOException {
    assertDamaged(packed("{}"));
    assertDamaged(packed("{\"residuaModel\":2,\"model\":{}}"));
    assertDamaged(packed("{\"residuaModel\":1}"));
    assertDamaged(packed("{\"residuaModel\":1,\"model\":{}}"));
  }

  @Test
  void aLaterFormatIsRefusedAsSuch() throws IOException {
    byte[] later = packed("{\"residuaModel\":3,\"anything\":[]}");
    assertThatThrownBy(() -> ModelFile.read("m", later)).hasMessageContaining("later release");
  }

  private static void assertDamaged(byte[] bytes) {
    assertThatThrownBy(() -> ModelFile.read("m.residua", bytes))
        .isInstanceOf(BadFileException.class)
        .hasMessage("m.residua: damaged, or not a Residua model");
  }

  private static byte[] packed(String json) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(json.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }
}
