"""The service in a browser's Web Worker, under Pyodide. `web/src/lib/engine/worker.ts` starts `Engine`.

The build bundles every module that `engine.py` imports, however indirectly, with the files beside them.
"""
