<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.residua</groupId>
    <artifactId>residua</artifactId>
    <version>1.1.0</version>
  </parent>
  <artifactId>residua-engine</artifactId>
  <description>The screening engine and its devices; beside them, the simulator and the paper's experiment.</description>
  <packaging>pom</packaging>

  <modules>
    <module>simulate</module>
    <module>core</module>
    <module>cuda</module>
    <module>nd4j</module>
    <module>baseline</module>
    <module>experiment</module>
    <module>dl4j</module>
  </modules>
</project>
