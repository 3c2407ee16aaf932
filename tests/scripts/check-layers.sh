#!/bin/sh
# Fails if a folder includes a header from a folder that it may not use.
status=0
while read -r folder allowed; do
    if grep -rsn '#include "[a-z]*/' "src/$folder" "include/$folder" |
        grep -Ev "#include \"($folder|$(echo "$allowed" | tr ' ' '|'))/"; then
        echo "$folder/ may include only: $allowed"
        status=1
    fi
done <<'LAYERS'
core     core
fruit    core
ski      core
assist   core fruit ski
train    core ski assist
round    core fruit ski assist
store    core fruit ski assist round
platform core
draw     core platform
sound    core platform
scenes   core fruit ski assist round store platform draw sound
LAYERS
exit $status
