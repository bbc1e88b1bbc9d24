"""What answers a page: its requests, and its table's messages. A server and a browser both run this.

It needs only the standard library. What differs between the two is behind `Host`.
"""
