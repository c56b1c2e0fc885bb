%{!?_unitdir:%global _unitdir %{_prefix}/lib/systemd/system}

Name:           cub3d-tui
Version:        1.2.0
Release:        1%{?dist}
Summary:        First-person game for the terminal
License:        MIT
Source0:        %{name}-%{version}.tar.gz

BuildRequires:  autoconf
BuildRequires:  automake
BuildRequires:  gcc
BuildRequires:  make
BuildRequires:  pkgconfig(libpng)
BuildRequires:  pkgconfig(libssh)
BuildRequires:  pkgconfig(ncursesw)
BuildRequires:  pkgconfig(openal)
BuildRequires:  pkgconfig(sqlite3)
BuildRequires:  systemd-rpm-macros
# For the tests
BuildRequires:  desktop-file-utils
BuildRequires:  mandoc
BuildRequires:  openssh-clients
BuildRequires:  pkgconfig(check)
BuildRequires:  pkgconfig(vterm)
BuildRequires:  tmux
Requires:       hicolor-icon-theme
# Loaded at run time, so rpmbuild does not find it.
Recommends:     openal-soft%{?_isa}

%description
cub3d-tui draws a textured, three-dimensional world in coloured half blocks.
Its main game is the descent, a run through twelve generated floors with
bosses, relics and one life. It also has two episodes of levels, mazes, lantern
tag against bots and a level editor, and it plays and checks the .cub maps of
other cub3D raycasters. It adapts to the terminal and to the speed of the link,
so it plays over ssh as well.

%package arcade
Summary:        Ssh server whose visitors play cub3d-tui together
Requires:       %{name}%{?_isa} = %{version}-%{release}

%description arcade
cub3d-tui-arcade serves the game to anyone with an ssh client, and gives them
no shell or system account. Visitors meet for lantern tag, co-operative play
and races, watch each other, and compete for the best times. Its systemd
service is neither enabled nor started on installation, and listens on
loopback until told otherwise.

%prep
%autosetup
# An archive made by git has the README's film.
rm -f docs/play.gif

%build
# An archive made by git has no configure.
autoreconf -fi
%configure --disable-silent-rules --enable-arcade --enable-sound
%make_build

%install
%make_install systemdunitdir=%{_unitdir}

%check
%make_build check

# No preset is applied on installation: some systems' presets enable every service.
%preun arcade
%{?systemd_preun:%systemd_preun %{name}-arcade.service}

%postun arcade
%{?systemd_postun_with_restart:%systemd_postun_with_restart %{name}-arcade.service}

%files
%license COPYING
%doc README.md NEWS docs
%{_bindir}/%{name}
%{_datadir}/%{name}/
%{_datadir}/applications/%{name}.desktop
%{_datadir}/icons/hicolor/128x128/apps/%{name}.png
%{_datadir}/bash-completion/completions/%{name}.bash
%{_datadir}/fish/vendor_completions.d/%{name}.fish
%{_datadir}/zsh/site-functions/_%{name}
%{_mandir}/man5/cub.5*
%{_mandir}/man5/%{name}-state.5*
%{_mandir}/man6/%{name}.6*
%{_mandir}/man7/%{name}-edit.7*
%{_mandir}/man7/%{name}-guide.7*

%files arcade
%doc docs/hosting.md
%{_bindir}/%{name}-arcade
%{_unitdir}/%{name}-arcade.service
%{_datadir}/bash-completion/completions/%{name}-arcade.bash
%{_datadir}/fish/vendor_completions.d/%{name}-arcade.fish
%{_datadir}/zsh/site-functions/_%{name}-arcade
%{_mandir}/man6/%{name}-arcade.6*

%changelog
* Thu Dec 31 2026 Cub3dtui maintainers <maintainers@users.noreply.cub3dtui.example> - 1.2.0-1
- New release

* Tue Dec 29 2026 Cub3dtui maintainers <maintainers@users.noreply.cub3dtui.example> - 1.1.0-1
- New release, with the arcade as a subpackage

* Fri Dec 25 2026 Cub3dtui maintainers <maintainers@users.noreply.cub3dtui.example> - 1.0.0-1
- Initial release
