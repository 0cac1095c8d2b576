def counts = new File(basedir, 'build.log').text.findAll(/\d+ of \d+ files hold directives.*/)
assert counts == [
    '1 of 2 files hold directives; 2 written, 0 removed',
    '1 of 2 files hold directives; 0 written, 0 removed',
    '1 of 1 files hold directives; 1 written, 0 removed',
    '1 of 1 files hold directives; 0 written, 1 removed',
    '1 of 1 files hold directives; 0 written, 0 removed',
]
assert !new File(basedir, 'target/classes/demo/Doomed.class').exists()
assert new File(basedir, 'target/classes/META-INF/BenchmarkList').text.contains('demo.Kernel')
assert new File(basedir, 'target/surefire-reports/demo.KernelTest.txt').text.contains('Tests run: 2, Failures: 0')
