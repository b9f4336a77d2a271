<?php
// Fills the empty database with a site, its administrator and an author. Run in WordPress's folder.
(new mysqli('localhost', 'root', '', '', 0, $argv[1]))->query('CREATE DATABASE wordpress');

/** Replaces WordPress's own, which sends mail. */
function wp_new_blog_notification()
{
}

define('WP_INSTALLING', true);
require 'wp-load.php';
require 'wp-admin/includes/upgrade.php';

add_filter('pre_http_request', fn () => new WP_Error('offline'));
wp_install('School', 'admin', 'admin@example.invalid', false, '', 'admin');
update_option('show_avatars', 0);
$author = wp_insert_user(['user_login' => 'author', 'user_pass' => 'author', 'role' => 'author']);
update_user_meta($author, 'wp_persisted_preferences', [
    'core/edit-post' => ['welcomeGuide' => false],
    '_modified' => gmdate('c'),
]);
