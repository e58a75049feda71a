<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.residua</groupId>
    <artifactId>residua-engine</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>residua-engine-cuda</artifactId>
  <description>The device for NVIDIA GPUs. It uses the installed driver and CUDA 13.</description>

  <properties>
    <cuda.version>13.1-9.19-${javacpp.current}</cuda.version>
    <!-- Also under nd4j-cuda, which gives the other modules an older one. -->
    <javacpp.version>${javacpp.current}</javacpp.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.residua</groupId>
      <artifactId>residua-engine-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>cuda</artifactId>
      <version>${cuda.version}</version>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>javacpp</artifactId>
      <classifier>${native.platform}</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.residua</groupId>
      <artifactId>residua-fcs-io</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.residua</groupId>
      <artifactId>residua-engine-core</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <!-- A Mac has no CUDA, and so no native half of the bindings. -->
      <id>cuda-natives</id>
      <activation><os><family>!mac</family></os></activation>
      <dependencies>
        <dependency>
          <groupId>org.bytedeco</groupId>
          <artifactId>cuda</artifactId>
          <version>${cuda.version}</version>
          <classifier>${native.platform}</classifier>
          <scope>runtime</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
