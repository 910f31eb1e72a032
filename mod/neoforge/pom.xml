<?xml version="1.0" encoding="UTF-8"?>
<!-- Checks the adapter without the game. The jar to install comes from build.gradle. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>src2mc</groupId>
    <artifactId>src2mc-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>src2mc-neoforge-check</artifactId>

  <dependencies>
    <dependency>
      <groupId>src2mc</groupId>
      <artifactId>src2mc-render</artifactId>
    </dependency>
    <dependency>
      <groupId>src2mc</groupId>
      <artifactId>src2mc-game-api</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
      <version>9.8</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/src/main/java</root>
                <root>${project.basedir}/src/gametest/java</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-checkstyle-plugin</artifactId>
        <configuration>
          <sourceDirectories>
            <directory>src/main/java</directory>
            <directory>src/gametest/java</directory>
          </sourceDirectories>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
