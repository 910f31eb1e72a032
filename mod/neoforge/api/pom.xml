<?xml version="1.0" encoding="UTF-8"?>
<!-- The names and signatures that the adapter uses of the game. It is compiled against, and never run or shipped. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>src2mc</groupId>
    <artifactId>src2mc-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>src2mc-game-api</artifactId>

  <!-- The game's libraries that Maven Central has need no declaration. -->
  <dependencies>
    <dependency>
      <groupId>org.joml</groupId>
      <artifactId>joml</artifactId>
      <version>1.10.5</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
      <version>2.0.9</version>
    </dependency>
  </dependencies>
</project>
