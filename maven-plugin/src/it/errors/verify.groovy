def log = new File(basedir, 'build.log').text
def own = { new File(basedir, "src/$it").path }

assert log.contains(own('directive/demo/Misspelt.java') + ':5:29: error: ')
assert log.contains(own('compiler/demo/Loop.java') + ':[7] incompatible types')
assert log.contains(own('compiler/demo/Plain.java') + ':[4,17] incompatible types')
