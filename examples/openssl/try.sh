#!/usr/bin/env bash
# Makes a server's key in a slot, certifies it, and completes a TLS 1.3 handshake with a stock client on loopback.
#
#     try.sh FOLDER KEY GROUP      as in: try.sh provider P-256 X25519
#
# FOLDER is one of `karat provider`. The script leaves its slots as it found them, and prints the core's jobs.
set -euo pipefail
provider=$(realpath "$1") key=$2 group=$3
work=$(mktemp -d)
cd "$work"

karat() { OPENSSL_CONF=$provider/openssl.cnf KARAT_TRACE=1 openssl "$@"; }

clean_up() {
  [ -z "${server:-}" ] || kill "$server" 2> /dev/null || true
  [ -z "${slot:-}" ] || karat storeutl "$slot;erase" > /dev/null 2>&1
  rm -rf "$work"
}
trap clean_up EXIT

echo "A key for $key in slot 3, and its certificate request:"
karat pkey -in "karat:slot=3;generate=$key" -pubout -out server.pub
slot=karat:slot=3
karat req -new -key $slot -subj /CN=localhost -out server.csr

# The authority and the client know nothing of Karat.
openssl req -x509 -config /dev/null -newkey ed25519 -noenc -keyout ca.key -subj /CN=Authority -out ca.crt \
  -addext basicConstraints=critical,CA:true 2> /dev/null
openssl x509 -req -in server.csr -CA ca.crt -CAkey ca.key -out server.crt 2> /dev/null

echo "The server, with $group:"
OPENSSL_CONF=$provider/openssl.cnf KARAT_TRACE=1 \
  openssl s_server -accept 127.0.0.1:0 -naccept 1 -www -tls1_3 -groups "$group" -cert server.crt -key $slot > server.log &
server=$!
until address=$(sed -n 's/^ACCEPT //p' server.log 2> /dev/null) && [ -n "$address" ]; do
  kill -0 $server
  sleep 0.05
done
printf 'GET / HTTP/1.0\r\n\r\n' |
  openssl s_client -connect "$address" -tls1_3 -groups "$group" -CAfile ca.crt -verify_return_error \
    -verify_hostname localhost -brief -ign_eof > page.html 2> client.log || cat client.log
wait $server

echo "The client:"
grep -E 'Protocol|Signature type|Temp Key|Verification' client.log
grep -m1 '200 ok' page.html
