"""Turns what an instrumented program does into the changes that `protocol.js` describes."""

import itertools
import json

from .values import COLLECTIONS, SEQUENCES, SETS, cells, copied, is_grid, key_of, shape_of, value_of

# So many changes go out singly, in case the program then hangs.
EAGER_CHANGES = 2_000
BATCH = 500
# A list that gains more at once, without being replaced, is a queue or a table and no path.
MAX_GROWTH = 8


class RecordingFull(BaseException):
    """Not an Exception, so that the program's own handlers let it pass."""


class Channel:
    """One container and its copies, read in one way, with its contents as they were last reported."""

    def __init__(self, number):
        self.number = number
        self.sites = set()
        self.container = None
        self.shadow = ()
        self.is_muted = False


class Watcher:
    def __init__(self, limits, report):
        self.limits = limits
        self.report = report
        self.pending = []
        self.spent = 0
        self.keys = []
        self.channels = {}
        self.numbers = itertools.count()
        self.last_passed = {}
        self.has_succeeded = False

    # The hooks.

    def key(self, _site, key):
        self.keys.append(key)
        return key

    def stored(self, site, root, depth):
        last = self.keys.pop()
        first = self.keys.pop() if depth == 2 else None
        if not isinstance(root, (list, dict, bytearray)):
            return
        channel = self.channel(depth, site, root)
        row = root[first] if depth == 2 else root
        if channel.is_muted or not isinstance(row, (list, dict, bytearray)):
            return
        value = row[last]
        try:
            (channel.shadow[first] if depth == 2 else channel.shadow)[last] = value
        except (LookupError, TypeError):
            pass  # The comparison below finds the new cell.
        key = key_of((first, last) if depth == 2 else last)
        self.emit("cells", site, channel, self.differences(channel, root, depth), (key, value_of(value)))

    def tagged(self, site, owner, name, *indices):
        key = key_of(indices) if len(indices) == 2 else key_of(owner)
        value = getattr(owner, name, None)
        if key is not None and not isinstance(value, COLLECTIONS):
            self.emit("cells", site, self.channel(name, None, None), (), (key, value_of(value)))

    def changed(self, site, result, container):
        self.made(site, container)
        return result

    def passed(self, site, value):
        if isinstance(value, COLLECTIONS) and self.last_passed.get(site) is not value:
            self.last_passed[site] = value
            self.made(site, value)

    def made(self, site, value):
        if isinstance(value, SETS):
            self.compare_set(site, self.channel("set", site, value), value)
        elif isinstance(value, dict):
            self.compare_cells(site, value, 1)
        elif isinstance(value, SEQUENCES) and is_grid(value):
            self.compare_cells(site, value, 2)
        elif isinstance(value, SEQUENCES):
            self.compare_list(site, value)
        return value

    def masked(self, site, mask):
        if type(mask) is not int:
            return self.made(site, mask)
        if 0 <= mask and mask.bit_length() <= self.limits["cells"]:
            bits = {bit for bit in range(mask.bit_length()) if mask >> bit & 1}
            self.compare_set(site, self.channel("mask", site, None), bits)
        return mask

    def returned(self, site, value):
        is_success = value is True or (isinstance(value, COLLECTIONS) and len(value) > 2)
        if is_success and not self.has_succeeded:
            self.pending.append(("success", site))
            self.has_succeeded = True
        return value

    # Comparing.

    def channel(self, reading, site, container):
        """A container keeps its channel; a new one takes over from the last of its shape at the same site."""
        channels = self.channels
        channel = None if container is None else channels.get((reading, "holding", id(container)))
        if channel is None or site not in channel.sites:
            place = reading, site, shape_of(container, reading)
            channel = channel or channels.get(place) or Channel(next(self.numbers))
            channels.pop((reading, "holding", id(channel.container)), None)
            channels[place] = channels[reading, "holding", id(container)] = channel
            channel.container = container
            channel.sites.add(site)
        if container is not None and len(container) > self.limits["cells"]:
            channel.is_muted = True
        return channel

    def differences(self, channel, container, depth):
        if channel.shadow == container:
            return ()
        self.spent += 1  # This costs as much as a change.
        old = cells(channel.shadow, depth)
        new = cells(container, depth)
        channel.shadow = copied(container, depth)
        channel.is_muted = len(new) > self.limits["cells"]
        gone = [(key_of(key), None) for key in old if key not in new]
        return gone + [(key_of(key), value_of(value)) for key, value in new.items()
                       if key not in old or old[key] != value]

    def compare_cells(self, site, container, depth):
        channel = self.channel(depth, site, container)
        found = () if channel.is_muted else self.differences(channel, container, depth)
        if found:
            self.emit("cells", site, channel, found, None)

    def compare_set(self, site, channel, items):
        if channel.is_muted:
            return
        found = [(key_of(item), 1 if item in items else None) for item in items.symmetric_difference(channel.shadow)]
        channel.shadow = set(items)
        if found:
            self.emit("cells", site, channel, found, None)

    def compare_list(self, site, sequence):
        is_in_place = ("list", "holding", id(sequence)) in self.channels
        channel = self.channel("list", site, sequence)
        if channel.is_muted:
            return
        old = channel.shadow or []
        new = channel.shadow = list(sequence)
        kept = min(len(old), len(new))
        while old[:kept] != new[:kept]:
            kept -= 1
        added = [key_of(item) for item in new[kept:]]
        channel.is_muted = None in added or (is_in_place and len(added) > MAX_GROWTH)
        if added or kept < len(old):
            self.emit("list", site, channel, kept, added)

    # Reporting.

    def emit(self, kind, site, channel, *details):
        self.pending.append((kind, site, channel.number, *details))
        self.has_succeeded = False
        self.spent += 1
        if self.spent < EAGER_CHANGES or len(self.pending) >= BATCH:
            self.flush()
        if self.spent >= self.limits["changes"]:
            raise RecordingFull

    def flush(self):
        self.report(json.dumps(self.pending))
        self.pending.clear()
