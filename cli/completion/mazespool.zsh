#compdef mazespool
# The program itself knows its commands, options and printers.

local -a lines
lines=(${(f)"$($words[1] --complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
if [[ $lines[1] == :files ]]; then
  _files
else
  lines=("${(@)lines/$'\t'/:}")
  _describe mazespool lines
fi
