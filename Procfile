release: saywell migrate
web: saywell serve
bot: saywell serve
worker: saywell worker
