<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.residua</groupId>
    <artifactId>residua-engine</artifactId>
    <version>1.1.0</version>
  </parent>
  <artifactId>residua-engine-experiment</artifactId>
  <description>The paper's comparison of methods, and its exploration without labels.</description>

  <dependencies>
    <dependency>
      <groupId>org.residua</groupId>
      <artifactId>residua-engine-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.residua</groupId>
      <artifactId>residua-engine-baseline</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.residua</groupId>
      <artifactId>residua-engine-simulate</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.residua</groupId>
      <artifactId>residua-fcs-io</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- Later modules' tests use these tests' fixtures. -->
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals><goal>test-jar</goal></goals>
            <configuration><skip>false</skip></configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
