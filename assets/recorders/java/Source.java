package mazestep.recorder;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.SimpleJavaFileObject;

/** One of the program's files, or an instrumented copy that goes by the same name. */
final class Source extends SimpleJavaFileObject {
  final Path path;
  private String text;

  Source(Path path, String text) {
    super(path.toUri(), Kind.SOURCE);
    this.path = path;
    this.text = text;
  }

  /** A file that is read only if the compiler asks for it. */
  Source(Path path) {
    this(path, null);
  }

  String fileName() {
    return path.getFileName().toString();
  }

  String stem() {
    return fileName().replaceFirst("\\.java$", "");
  }

  /** The text that getCharContent has read. */
  String text() {
    return text;
  }

  @Override
  public String getName() {
    return path.toString();
  }

  @Override
  public String getCharContent(boolean ignoreEncodingErrors) throws IOException {
    if (text == null) {
      String decoded = decode(Files.readAllBytes(path));
      int start = decoded.startsWith("\uFEFF") ? 1 : 0; // byte order mark
      text = decoded.substring(start).replace("\r\n", "\n").replace('\r', '\n');
    }
    return text;
  }

  /** As with "java File.java", a public class need not be named after its file. */
  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return kind == Kind.SOURCE && !simpleName.endsWith("-info");
  }

  private static String decode(byte[] bytes) {
    int mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
    if (mark == 0xFEFF || mark == 0xFFFE) {
      return new String(bytes, StandardCharsets.UTF_16);
    }
    try {
      return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException notUtf8) {
      return new String(bytes, Charset.forName("windows-1252"));
    }
  }
}
