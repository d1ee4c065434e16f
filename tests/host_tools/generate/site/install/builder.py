"""What a builder does on the install page."""


def visit(page, address, build, board=None):
    page.goto(f"{address}install.html")
    page.check(f"[name=build][value={build}]")
    if board:
        page.check(f"[name=board][value={board}]")


def settled(page):
    """What the page says, once it waits for the builder again."""
    page.wait_for_selector("#progress", state="hidden")
    return page.inner_text("#trouble" if page.is_visible("#trouble") else "#status")


def look(page):
    page.click("#connect")
    page.wait_for_selector("#log")
    return settled(page)


def erase(page):
    page.click("#erase")
    page.wait_for_selector("#connect")
    return settled(page)
