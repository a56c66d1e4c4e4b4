# The program itself knows its commands, options and printers.

function __mazespool_complete
    set -l words (commandline --tokenize --cut-at-cursor --current-process)
    set -l typed (commandline --current-token)
    set -l lines ($words[1] __complete $words[2..] "$typed" 2>/dev/null)
    if test "$lines[1]" = :files
        __fish_complete_path "$typed"
    else
        string join \n -- $lines
    end
end

complete --command mazespool --no-files --arguments '(__mazespool_complete)'
