"""Links as QR codes."""

import io


def qr_svg(link: str) -> bytes:
    import segno

    picture = io.BytesIO()
    # A fixed mask saves trying all eight, which is most of the work.
    segno.make_qr(link, mask=2).save(picture, kind="svg", light="#fff", border=3, omitsize=True, xmldecl=False)
    return picture.getvalue()


def qr_text(link: str) -> str:
    """In half blocks, two rows of the code to a line."""
    import segno

    picture = io.StringIO()
    segno.make_qr(link).terminal(picture, compact=True, border=2)
    return picture.getvalue()
