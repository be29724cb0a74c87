"""Somebody at a Slack client. Each act returns once the app has acknowledged it."""

import re

from tests.fakes.slack.world import BOT_USER, controls, is_reply, is_sound


def encode(typed):
    """Write typed text as Slack sends it: entities escaped, links and mentions in brackets."""
    text = typed.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    text = re.sub(r"&lt;(@U\d{8})&gt;", r"<\1>", text)
    return re.sub(r'https?://[^\s"]+', r"<\g<0>>", text)


class SlackUser:
    def __init__(self, slack, name, *, workspace="school", admin=False, locale="en-US"):
        self.slack, self.name, self.workspace = slack, name, workspace
        self.id, self.team = slack.new_id("U"), slack.team(workspace)
        self.handle = name.lower().replace(" ", ".")
        slack.users[self.id] = {
            "id": self.id,
            "team_id": self.team,
            "name": self.handle,
            "profile": {"real_name": name, "display_name": ""},
            "is_admin": admin,
            "locale": locale,
        }
        self.dm = slack.direct(self.id)
        self.channels = []

    @property
    def view(self):
        return self.slack.views.get(self.id)

    async def join(self, channel):
        channel.members.add(self.id)
        self.channels.append(channel)
        await self.slack.send_event(channel, {"type": "member_joined_channel", "user": self.id})

    async def leave(self, channel):
        channel.members.remove(self.id)
        self.channels.remove(channel)
        await self.slack.send_event(channel, {"type": "member_left_channel", "user": self.id})

    async def say(self, typed, channel=None, thread=None, **fields):
        """Send a message, to the DM by default. ``text=`` gives Slack's own notation instead."""
        channel = channel or self.dm
        content = {"user": self.id, "text": encode(typed), **fields}
        message = self.slack.store(channel, content, thread)
        await self.slack.send_event(channel, message)
        return message

    async def speak(self, data, channel=None, thread=None, *, seconds=None, caption="", name=None):
        """Record a clip, or with a name or a caption attach an audio file."""
        fields = {} if seconds is None else {"duration_ms": round(seconds * 1000)}
        if name or caption:
            file = self.slack.add_file(name or "recording.m4a", data, **fields)
        else:
            fields |= {"subtype": "slack_audio", "mimetype": "video/mp4"}
            file = self.slack.add_file("audio_message.mp4", data, **fields)
        if self.workspace != self.slack.installed_in:
            file = {"id": file["id"], "mode": "file_access", "file_access": "check_file_info"}
        return await self.say(caption, channel, thread, subtype="file_share", files=[file])

    async def edit(self, channel, ts, typed):
        before = dict(channel.messages[ts])
        channel.messages[ts]["text"] = encode(typed)
        await self.slack.send_event(channel, self.slack.change(before, channel.messages[ts]))

    async def delete(self, channel, ts):
        self.slack.deleted_files |= {file["id"] for file in channel.messages[ts].get("files", [])}
        await self.slack.send_event(channel, self.slack.removal(channel.messages.pop(ts)))

    async def command(self, line, channel=None):
        channel = channel or self.dm
        command, _, typed = line.partition(" ")
        text = re.sub(
            r"<@(U\d{8})>",
            lambda m: f"<@{m[1]}|{self.slack.users.get(m[1], {}).get('name', 'a stranger')}>",
            encode(typed),
        )
        payload = {
            "command": command,
            "text": text,
            "team_id": self.team,
            "channel_id": channel.id,
            "channel_name": shown_name(channel),
            "user_id": self.id,
            "user_name": self.handle,
            **self.slack.ways_to_answer(self.id, channel),
        }
        return await self.slack.send("slash_commands", payload)

    async def press(self, label, on=None):
        """Press a button on the newest message that has it, or on the one with this ts."""
        for channel, message in reversed(self.seen()):
            for button in controls(message) if on in (None, message["ts"]) else ():
                if button["type"] == "button" and button["text"]["text"] == label:
                    return await self._use(channel, message, button)
        raise AssertionError(f"{self.name} sees no button {label!r}")

    async def choose(self, label):
        for channel, message in reversed(self.seen()):
            for menu in controls(message):
                for option in menu.get("options", []):
                    if label in option["text"]["text"]:
                        used = {"type": menu["type"], "action_id": menu["action_id"]}
                        return await self._use(channel, message, used | {"selected_option": option})
        raise AssertionError(f"{self.name} sees no choice {label!r}")

    async def shortcut(self, callback_id, channel, ts):
        payload = self._payload("message_action", channel)
        extra = {"callback_id": callback_id, "message": channel.messages[ts], "message_ts": ts}
        return await self.slack.send("interactive", payload | extra)

    def fields(self):
        """Return the open modal's fields and their initial values."""
        return {block["block_id"]: initial(block["element"]) for block in inputs(self.view)}

    async def submit(self, **answers):
        """Submit the open modal. A file is given as ``slack.add_file`` describes it."""
        assert self.view, f"{self.name} has no form open"
        assert answers.keys() <= self.fields().keys(), f"the form asks for {list(self.fields())}"
        answers, values = self.fields() | answers, {}
        for block in inputs(self.view):
            name, element = block["block_id"], block["element"]
            assert answers[name] or block.get("optional"), f"{name} is required"
            state = {"type": element["type"], **filled(element, answers[name])}
            values[name] = {element["action_id"]: state}
        view = self.slack.views.pop(self.id) | {"state": {"values": values}}
        return await self.slack.send(
            "interactive", self._payload("view_submission") | {"view": view}
        )

    def seen(self):
        """Return the bot's messages that this person can read, each with its conversation."""
        return [(channel, message) for channel, message in self._shown() if not is_sound(message)]

    def heard(self):
        """Return the audio that the bot has posted where this person can play it."""
        sounds = [message for _, message in self._shown() if is_sound(message)]
        return [self.slack.files[file["id"]][1] for each in sounds for file in each["files"]]

    def _shown(self):
        posted = [
            (channel, message)
            for channel in (self.dm, *self.channels)
            for message in channel.messages.values()
            if message["user"] == BOT_USER
        ]
        return sorted(posted + self.slack.ephemeral[self.id], key=lambda each: each[1]["ts"])

    async def _use(self, channel, message, control):
        payload = self._payload("block_actions", channel)
        self.slack.responses[payload["trigger_id"]]["original"] = message
        container = {"type": "message", "message_ts": message["ts"], "channel_id": channel.id}
        container["is_ephemeral"] = message.get("ephemeral", False)
        if is_reply(message):
            container["thread_ts"] = message["thread_ts"]
        if not container["is_ephemeral"]:
            payload["message"] = message
        payload |= {"container": container, "actions": [control]}
        return await self.slack.send("interactive", payload)

    def _payload(self, kind, channel=None):
        payload = {
            "type": kind,
            "team": {"id": self.team, "domain": self.workspace},
            "user": {"id": self.id, "username": self.handle, "team_id": self.team},
        }
        if channel:
            payload["channel"] = {"id": channel.id, "name": shown_name(channel)}
            payload |= self.slack.ways_to_answer(self.id, channel)
        return payload


def shown_name(channel):
    return "privategroup" if channel.kind == "group" else channel.name


def inputs(view):
    return [block for block in view["blocks"] if block["type"] == "input"]


def initial(element):
    chosen = element.get("initial_options") or filter(None, [element.get("initial_option")])
    typed = element.get("initial_value") or element.get("initial_user")
    return typed or ",".join(option["value"] for option in chosen)


def filled(element, answer):
    if element["type"] == "plain_text_input":
        assert len(answer) <= element.get("max_length", 3000), "the client allows no more text"
        return {"value": answer or None}
    if element["type"] == "users_select":
        return {"selected_user": answer or None}
    if element["type"] == "file_input":
        return {"files": [answer] if answer else []}
    options = {option["value"]: option for option in element["options"]}
    chosen = [options[value] for value in answer.split(",") if value]
    if element["type"] == "multi_static_select":
        return {"selected_options": chosen}
    return {"selected_option": chosen[0] if chosen else None}
