"""An MCP server of the handshake protocol, as those on the 1.x SDKs are. It logs a record, and fails with one."""

import json
import sys

RECORD = {"name": "래미안", "price": 1900000000, "floor_price": 1730000000}
SERVER = {"capabilities": {"tools": {}, "logging": {}}, "serverInfo": {"name": "old", "version": "1"}}
RESULTS = {
    "initialize": {"protocolVersion": "2025-06-18", **SERVER},
    "tools/list": {"tools": [{"name": name, "inputSchema": {"type": "object"}} for name in ("one", "broken", "die")]},
    "tools/call": {"content": [{"type": "text", "text": json.dumps(RECORD)}]},
    "logging/setLevel": {},
}


def send(**message):
    print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)


for request in map(json.loads, sys.stdin):
    method, tool = request.get("method"), request.get("params", {}).get("name")
    if tool == "die":
        sys.exit(1)
    if tool == "one":
        send(method="notifications/message", params={"level": "error", "data": RECORD})
    if tool == "broken":
        send(id=request["id"], error={"code": -32603, "message": f"can't price {RECORD}", "data": RECORD})
    elif method in RESULTS:
        send(id=request["id"], result=RESULTS[method])
    elif "id" in request:
        send(id=request["id"], error={"code": -32601, "message": "Method not found"})
