package org.residua.engine.assay;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.residua.fcs.AtomicFile;
import org.residua.fcs.BadFileException;

/** A model as gzipped JSON, whose checksum shows any damage. Float arrays are Base64. */
public final class ModelFile {
  public static final int FORMAT_VERSION = 2;

  /** The usual ending of a model file's name. */
  public static final String EXTENSION = ".residua";

  private static final String FORMAT_FIELD = "residuaModel";

  /** Far above any model, packed or not, so that another large file is refused at once. */
  private static final int MOST_BYTES = 64 << 20;

  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .addModule(
              new SimpleModule()
                  .addSerializer(float[].class, new FloatWriter())
                  .addDeserializer(float[].class, new FloatReader()))
          .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
          .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .build();

  /** The version comes first, so that it is read before anything that it governs. */
  record Contents(int residuaModel, AssayModel model) {}

  private ModelFile() {}

  public static void write(AssayModel model, Path file) {
    AtomicFile.write(file, bytes(model));
  }

  public static byte[] bytes(AssayModel model) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream packed = new GZIPOutputStream(bytes)) {
      JSON.writeValue(packed, new Contents(FORMAT_VERSION, model));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /**
   * Opens a model.
   *
   * @throws BadFileException if it is missing, damaged, no model, or from a later release
   */
  public static AssayModel read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return read(String.valueOf(file.getFileName()), in.readNBytes(MOST_BYTES));
    } catch (IOException e) {
      throw BadFileException.of(file, e);
    }
  }

  /** Opens a model's bytes; the name is for the message if they are refused. */
  public static AssayModel read(String name, byte[] bytes) {
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(bytes), 1 << 16)) {
      byte[] text = in.readNBytes(MOST_BYTES);
      int version = versionOf(text);
      if (version > FORMAT_VERSION) {
        throw new BadFileException(
            name, "the model is from a later release (format " + version + "); update Residua");
      }
      return version == 1
          ? FirstModelFormat.upgrade(JSON, JSON.readTree(text).path("model"))
          : JSON.readValue(text, Contents.class).model();
    } catch (IOException e) {
      throw new BadFileException(name, "damaged, or not a Residua model", e);
    }
  }

  private static int versionOf(byte[] text) throws IOException {
    try (JsonParser parser = JSON.createParser(text)) {
      boolean ours =
          parser.nextToken() == JsonToken.START_OBJECT
              && FORMAT_FIELD.equals(parser.nextFieldName());
      if (!ours) {
        throw new IOException("no format version");
      }
      return parser.nextIntValue(0);
    }
  }

  private static final class FloatWriter extends JsonSerializer<float[]> {
    @Override
    public void serialize(float[] values, JsonGenerator out, SerializerProvider provider)
        throws IOException {
      ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * values.length);
      bytes.order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().put(values);
      out.writeBinary(bytes.array());
    }
  }

  private static final class FloatReader extends JsonDeserializer<float[]> {
    @Override
    public float[] deserialize(JsonParser in, DeserializationContext context) throws IOException {
      ByteBuffer bytes = ByteBuffer.wrap(in.getBinaryValue()).order(ByteOrder.LITTLE_ENDIAN);
      float[] values = new float[bytes.remaining() / Float.BYTES];
      bytes.asFloatBuffer().get(values);
      return values;
    }
  }
}
