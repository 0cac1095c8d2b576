<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.jompe</groupId>
    <artifactId>jompe-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>jompe-runtime</artifactId>
  <description>Teams, loops, regions and reports.</description>

  <properties>
    <module.name>org.jompe</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jompe</groupId>
      <artifactId>jompe-annotations</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jompe</groupId>
      <artifactId>jompe-e-optimizer</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jompe</groupId>
      <artifactId>jompe-platform-backends</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jompe</groupId>
      <artifactId>jompe-documents</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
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
              <compilerArgs combine.children="append">
                <!-- Joining strings through invokedynamic would hold up the first region, the cache and the report by many milliseconds. -->
                <arg>-XDstringConcat=inline</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
