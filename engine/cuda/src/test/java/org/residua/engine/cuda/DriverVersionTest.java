package org.residua.engine.cuda;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.foreign.Arena;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@SuppressWarnings("restricted")
class DriverVersionTest {
  record StandIn(int status, int version) {
    int answer(MemorySegment into) {
      into.reinterpret(Integer.BYTES).set(JAVA_INT, 0, version);
      return status;
    }

    SymbolLookup library() throws ReflectiveOperationException {
      MethodHandle answer =
          MethodHandles.lookup().bind(this, "answer", DriverVersion.QUERY.toMethodType());
      MemorySegment function =
          Linker.nativeLinker().upcallStub(answer, DriverVersion.QUERY, Arena.global());
      return name -> Optional.of(function).filter(_ -> "cuDriverGetVersion".equals(name));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {13_000, 13_010, 14_000})
  void aDriverForCuda13OrLaterIsTaken(int version) throws ReflectiveOperationException {
    SymbolLookup driver = new StandIn(0, version).library();
    assertThatCode(() -> DriverVersion.require(driver)).doesNotThrowAnyException();
  }

  @ParameterizedTest
  @CsvSource({
    "0, 12090, 'supports CUDA 12.9, and CUDA 13 needs driver 580 or newer'",
    "0, 9020, supports CUDA 9.2",
    "34, 13000, No NVIDIA GPU driver answers"
  })
  void anyOtherIsRefused(int status, int version, String why) throws ReflectiveOperationException {
    SymbolLookup driver = new StandIn(status, version).library();
    assertThatThrownBy(() -> DriverVersion.require(driver)).hasMessageContaining(why);
  }
}
