# shellcheck shell=bash
# The program itself knows its commands, options and printers.

_mazespool() {
  mapfile -t COMPREPLY < <("$1" __complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null | cut -f1)
  if [[ ${COMPREPLY[0]-} == :files ]]; then
    COMPREPLY=()
    compopt -o default
  elif [[ ${COMPREPLY[*]} == *[\ \']* ]]; then
    local at
    for at in "${!COMPREPLY[@]}"; do
      printf -v "COMPREPLY[at]" %q "${COMPREPLY[at]}"
    done
  fi
}

complete -F _mazespool mazespool
