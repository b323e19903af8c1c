"""A real MinIO on loopback, behind a proxy that lists the requests and can refuse one."""

import os
import re
import socket
import socketserver
import subprocess
import threading
from contextlib import suppress

from pyarrow import fs

from tests.production.processes import answers, free_port, kill, wait_until
from verbarium.files.location import Location

REQUEST = re.compile(rb"(GET|HEAD|PUT|POST|DELETE) (/study\S*) HTTP/1\.1\r\n")
# Clients repeat a request that meets a server error. This one reaches our code.
REFUSAL = b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


def pump(source, target, passes=lambda data: True):
    with suppress(OSError):
        while (data := source.recv(1 << 16)) and passes(data):
            target.sendall(data)
    with suppress(OSError):
        target.shutdown(socket.SHUT_RDWR)


class ObjectStore:
    def __init__(self, program, folder):
        self.requests, self.refuse_once = [], None
        self._port = free_port()
        keys = {
            "MINIO_ROOT_USER": os.environ["AWS_ACCESS_KEY_ID"],
            "MINIO_ROOT_PASSWORD": os.environ["AWS_SECRET_ACCESS_KEY"],
        }
        quiet = {"MINIO_UPDATE": "off", "MINIO_BROWSER": "off", "MINIO_CI_CD": "1", "HOME": str(folder)}
        with (folder / "minio.log").open("wb") as log:
            command = [program, "server", folder / "data", "--address", f"127.0.0.1:{self._port}"]
            self._server = subprocess.Popen(command, env=keys | quiet, stdout=log, stderr=log)
        wait_until(lambda: answers(self._port), self._server)
        self._proxy = socketserver.ThreadingTCPServer(("127.0.0.1", 0), self._serve)
        self._proxy.daemon_threads = True
        threading.Thread(target=self._proxy.serve_forever, daemon=True).start()
        endpoint = f"127.0.0.1:{self._proxy.server_address[1]}"
        self._options = {"endpoint_override": endpoint, "scheme": "http", "region": "us-east-1"}
        wait_until(self._make_bucket, self._server)

    def at(self, path):
        return Location.of(f"s3://study/{path}?" + "&".join(f"{key}={value}" for key, value in self._options.items()))

    def upload(self, files, path):
        for file in files:
            Location.of(file).copy_to(self.at(path) / file.name)
        return self.at(path).uri

    def stop(self):
        self._proxy.shutdown()
        kill(self._server)

    def _make_bucket(self):
        with suppress(OSError):  # the server listens before it is ready
            fs.S3FileSystem(allow_bucket_creation=True, **self._options).create_dir("study")
            return True
        return False

    def _serve(self, client, *_):
        def passes(data):
            if request := REQUEST.match(data):
                line = b" ".join(request.groups()).decode()
                self.requests.append(line)
                if self.refuse_once and re.match(self.refuse_once, line):
                    self.refuse_once = None
                    client.sendall(REFUSAL)
                    return False
            return True

        with socket.create_connection(("127.0.0.1", self._port)) as server:
            for end in (client, server):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            back = threading.Thread(target=pump, args=(server, client), daemon=True)
            back.start()
            pump(client, server, passes)
            back.join()
