import io
import zipfile


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in files.items():
            archive.writestr(zipfile.ZipInfo(name), text, compression)
    return content.getvalue()


def upload(seat, content, name):
    headers = {"Content-Type": "application/octet-stream"}
    response = seat.client.post("/api/systems/upload", params={"name": name}, content=content, headers=headers)
    assert response.status_code in (200, 400), response.text
    return response.json()
